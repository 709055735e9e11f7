/**
 * Rules with fixed limits that mark a field whatever the trees say. Each catches misreadings that the trees let through
 * on the tuning or test pictures. Measure that before you add one, since a rule also adds needless marks.
 */
import type { Flaw } from "../reading.ts";
import type { MeasureName, Measures } from "./measures.ts";

/** A check fails if all of its measures are above their limits. Some also tell what is wrong with the picture. */
type Check = [limits: Measures, flaw?: Flaw];

const CHECKS: Record<string, Check> = {
  "a coloured pen's mark on the display": [{ isDisplay: 0, scribble: 0.5, tintedInk: 0.45 }, "drawn on"],
  "a pen's mark that may hide a portal's": [{ isPortal: 0, scribble: 0.5 }, "drawn on"],
  "a pen's stroke that passes for a 1 or a minus": [{ isDisplay: 0, oddFirstSign: 0.1, unevenInk: 0.1 }],
  "a cover of another colour beside the number": [{ isDisplay: 0, tint: 0.45 }, "covered"],
  "a cover over the number's last digit": [{ isDisplay: 0, offCentre: 1 }, "covered"],
  "a speck of light on a digit": [{ isDisplay: 0, brighter: 0.15, edge: 0.15 }],
  "a pale badge that passes for a pale key": [{ isPaleKey: 0, misfit: 0.05, edgeAnywhere: 0.3 }, "covered"],
  "a number that the model hardly believes": [{ isDisplay: 0, modelUnsure: 0.8 }],
  "a number that runs into an edge": [{ isDisplay: 0, atRim: 0 }],
  "a goal that runs into an edge": [{ isChip: 0, atRim: 0 }],
  "an unclear counter that runs into an edge": [{ isCounter: 0, atRim: 0, modelUnsure: 0.1 }],
  "a portal's marks beside digits that are unclear": [{ isPortal: 0, digitsUnsure: 0.4 }],
  "a cover over the end of a counter": [{ isCounter: 0, offCentre: 0.25 }],
  "a cover over one of the goals": [{ isChip: 0, unevenBar: 0.15 }],
  "a banner that passes for empty cells": [{ standsApart: 0, notFound: 0, notFurniture: 0.9, gapCovered: 0.15 }],
};

export function failedCheck(measures: Measures): { flaw?: Flaw } | undefined {
  const failed = Object.values(CHECKS).find(([limits]) =>
    Object.entries(limits).every(([name, limit]) => (measures[name as MeasureName] ?? 0) > limit),
  );
  return failed && { flaw: failed[1] };
}
