/**
 * Rules with fixed limits that mark a field whatever the trees say. Each catches misreadings that the trees let through
 * on the tuning or test pictures. Measure that before you add one, since a rule also adds needless marks.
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
  "a number that runs into an edge": { reason: "covered", limits: { isDisplay: 0, atRim: 0 } },
  "a portal's marks beside digits that are unclear": { reason: "covered", limits: { isPortal: 0, digitsUnsure: 0.4 } },
  "a cover over the end of a counter": { reason: "covered", limits: { isCounter: 0, offCentre: 0.25 } },
  "a cover over one of the goals": { reason: "covered", limits: { isChip: 0, unevenBar: 0.15 } },
  "a banner that passes for empty cells": {
    reason: "covered",
    limits: { standsApart: 0, notFound: 0, notFurniture: 0.9, gapCovered: 0.15 },
  },
} satisfies Record<string, Check>;

export function failedCheck(measures: Measures): Check | undefined {
  return Object.values<Check>(CHECKS).find(({ limits }) =>
    Object.entries(limits).every(([name, limit]) => (measures[name as MeasureName] ?? 0) > limit),
  );
}
