/** The doubts of a free look. Any paint may be a key's there, so a cover or an icon is told from a key only by its shape. */
import type { MeasureName, Measures } from "../doubt/measures.ts";
import { labelSizeOf } from "../doubt/print.ts";
import type { Parts } from "../locate/parts.ts";
import type { ScannedCell } from "../scan.ts";
import type { Finding } from "./finding.ts";

/** Glare that gets this near to white can have wiped out a sign. */
const BURNT_OUT = 0.5;
/** Above any of these, a cell is not one whole tile like the others. */
const PATCHY: Measures = {
  edgeAnywhere: 0.2,
  tintAnywhere: 0.25,
  groundOfLabel: 0.07,
  notFound: 0,
  misfit: 0.04,
  unlikeEmpty: 0.13,
  offCentre: 0.3,
  burntOut: BURNT_OUT,
};
/** A number may be, or begin with, the count on a badge of nearly the key's colour. So its ground must be plainer still. */
const BADGE: Measures = { edgeAnywhere: 0.07, tintAnywhere: 0.15 };
/** Against the tallest other label. What is taller may be an icon. */
const TALLEST_DIGIT = 1.25;

export function withDoubtsOfShape<Cell extends Finding>(findings: Cell[], cells: readonly ScannedCell[]): Cell[] {
  const labels = cells.filter(({ line }, at) => line && findings[at].value !== "");
  return findings.map((finding, at) => {
    const { value, measures } = finding;
    const isOdd =
      exceeds(measures, PATCHY) ||
      (/^\+?\d+$/.test(value) && exceeds(measures, BADGE)) ||
      (/^\d$/.test(value) && isTooTallForDigit(cells[at], labels));
    return isOdd ? { ...finding, certainDoubt: finding.certainDoubt ?? "a guess" } : finding;
  });
}

/** A free look's display is the print that the counters leave over. While one of those is missing, it is a guess. */
export function onDisplay(finding: Finding, { freeLook, moves, goals }: Parts): Finding {
  const isGuess = freeLook && !(moves.isFound && goals[0].isFound);
  return isGuess ? { ...finding, certainDoubt: finding.certainDoubt ?? "a guess" } : finding;
}

/** A plain counter has no tile whose middle would show that a digit is missing. */
export const isInGlare = ({ measures }: Finding): boolean => exceeds(measures, { burntOut: BURNT_OUT });

const exceeds = (measures: Measures, limits: Measures): boolean =>
  Object.entries(limits).some(([name, most]) => (measures[name as MeasureName] ?? 0) > most);

function isTooTallForDigit(cell: ScannedCell, labels: readonly ScannedCell[]): boolean {
  const others = labels.filter((other) => other !== cell);
  return others.length > 0 && labelSizeOf(cell) > TALLEST_DIGIT * Math.max(...others.map(labelSizeOf));
}
