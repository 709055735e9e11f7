/**
 * Some damage leaves a field perfectly legible, and says something else. It is too rare among drawn pictures for the
 * trees to learn, so these checks name it outright.
 */
import type { Reason } from "../reading.ts";
import type { MeasureName, Measures } from "./measures.ts";

interface Check {
  reason: Reason;
  /** It fails if all of these measures are above their limits. */
  limits: Measures;
}

const CHECKS = {
  "a pen's stroke that passes for a 1 or a minus": {
    reason: "drawn on",
    limits: { isDisplay: 0, oddFirstSign: 0.1, unevenInk: 0.1 },
  },
  "a coloured pen's stroke": { reason: "drawn on", limits: { isDisplay: 0, scribble: 0.5, tintedInk: 0.4 } },
  "a speck of light that takes a segment away": {
    reason: "glare",
    limits: { isDisplay: 0, brightSpot: 0.3, edge: 0.3 },
  },
  "a cover over the first digits": { reason: "covered", limits: { isDisplay: 0, tint: 0.4 } },
  "a cover over the last digits": { reason: "covered", limits: { isDisplay: 0, offCentre: 1 } },
  "a number that runs into an edge": { reason: "covered", limits: { isDisplay: 0, atRim: 0 } },
  "a cover over the end of a counter": { reason: "covered", limits: { isCounter: 0, offCentre: 0.25 } },
  "a cover over one of the goals": { reason: "covered", limits: { isChip: 0, unevenBar: 0.15 } },
  "a badge that passes for a label": {
    reason: "covered",
    limits: { isKey: 0, smallerThanOthers: 1, otherGround: 0.6 },
  },
  "a white badge on a pale key": {
    reason: "covered",
    limits: { isPaleKey: 0, smallerThanOthers: 1, otherGround: 0.08 },
  },
  "a badge that is taken for the whole key": {
    reason: "covered",
    limits: { isKey: 0, smallerThanOthers: 1, edgeAnywhere: 2 },
  },
  "a banner that passes for empty cells": {
    reason: "covered",
    limits: { standsApart: 0, notFound: 0, notFurniture: 0.9, gapCovered: 0.15 },
  },
  "a sign that the field cannot hold": { reason: "blurred", limits: { isDisplay: 0, modelUnsure: 0.8 } },
} satisfies Record<string, Check>;

export function failedCheck(measures: Measures): Check | undefined {
  return Object.values<Check>(CHECKS).find(({ limits }) =>
    Object.entries(limits).every(([name, limit]) => (measures[name as MeasureName] ?? 0) > limit),
  );
}
