/**
 * Rules with fixed limits that mark a field whatever the trees say. Each catches misreadings that the trees let through
 * on the tuning or test pictures. Measure that before you add one, since a rule also adds needless marks.
 */
import type { Flaw } from "../reading.ts";
import type { MeasureName, Measures } from "./measures.ts";

/** A check fails if all of its measures are above their limits. Some also tell what is wrong with the picture. */
type Check = [limits: Measures, flaw?: Flaw];

const CHECKS: Record<string, Check> = {
  "a pen's mark in the line": [{ scribble: 0.1 }, "drawn on"],
  "a 1 or a minus of another colour than the digits": [{ firstSignColour: 0.2 }, "drawn on"],
  "a 1 or a minus of another size than the digits": [{ firstSignShape: 0.3, offCentre: 0.1 }],
  "print that runs into an edge": [{ atRim: 0 }],
  "a digit that the model has passed over": [{ isDisplay: 0, extraSigns: 0 }],
  "a cover of another colour beside the number": [{ isDisplay: 0, tint: 0.55 }, "covered"],
  "a cover over the end of a counter": [{ isCounter: 0, offCentre: 0.25 }],
  "a cover that passes for an empty cell": [{ notFound: 0, notFurniture: 0.9, gapCovered: 0.15 }],
  "a level's number that is about five pixels high": [{ isLevel: 0, smallPrint: 0.18 }],
  "a speck of light on a digit": [{ isDisplay: 0, brighter: 0.15, edge: 0.15 }],
  "a narrow badge that passes for a small label": [{ isKey: 0, smallerThanOthers: 1.14, edge: 0.15 }],
  "a wide badge that passes for a far smaller label": [{ isKey: 0, smallerThanOthers: 1.5, edgeAnywhere: 0.15 }],
  "a badge that hides a key's outline": [{ isKey: 0, notFound: 0, smallerThanOthers: 1 }, "covered"],
  "a pale badge that passes for a pale key": [
    { isPaleKey: 0, misfit: 0.05, edgeAnywhere: 0.3, smallerThanOthers: 0.8 },
    "covered",
  ],
};

export function failedCheck(measures: Measures): { flaw?: Flaw } | undefined {
  const failed = Object.values(CHECKS).find(([limits]) =>
    Object.entries(limits).every(([name, limit]) => (measures[name as MeasureName] ?? 0) > limit),
  );
  return failed && { flaw: failed[1] };
}
