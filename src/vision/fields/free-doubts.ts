/**
 * The doubts of a free look, which the trees have never seen. Any paint may be a key's there, so a cover or an icon is
 * told from a key only by its shape.
 */

import { NO_ROOM_FOR_MARKS } from "../doubt/checks.ts";
import type { Measures } from "../doubt/measures.ts";
import { labelSizeOf } from "../doubt/print.ts";
import { hasSpot } from "../doubt/spots.ts";
import { MOST_MISFIT } from "../locate/lattice.ts";
import type { FreeLook, Part } from "../locate/parts.ts";
import { median } from "../pixels/plane.ts";
import type { Scan, ScannedCell } from "../scan.ts";
import { exceeds, type Finding } from "./finding.ts";
import type { Findings } from "./findings.ts";
import type { CellFinding } from "./keys.ts";
import { CLEAR_KEY_WORD } from "./labels.ts";

/** Glare that gets this near to white can have wiped out a sign. */
const BURNT_OUT = 0.5;
/** In heights of a label. */
const OFF_CENTRE = 0.3;
/** Above any of these, a cell is not one whole tile like the others. */
const PATCHY: Measures = {
  tintAnywhere: 0.25,
  notFound: 0,
  misfit: 0.04,
  unlikeEmpty: 0.13,
  offCentre: OFF_CENTRE,
  burntOut: BURNT_OUT,
};
/** Above these, something lies under the print or beside it. The close letters of a long word raise them somewhat. */
const UNEVEN = { label: { edgeAnywhere: 0.2, groundOfLabel: 0.07 }, word: { edgeAnywhere: 0.4, groundOfLabel: 0.14 } };
/** A number may be, or begin with, the count on a badge of nearly the key's colour. So its ground must be plainer still. */
const BADGE: Measures = { edgeAnywhere: 0.07, tintAnywhere: 0.15, otherGround: 0.05 };
/** What has garbled much of the other print has hardly spared this, however clear it seems. */
const ANY_PRINT: Measures = { troubleElsewhere: 0.3 };
/** A plain counter has no tile whose middle would show that a digit is missing. */
const COUNTER: Measures = { burntOut: BURNT_OUT, edge: 0.2 };
/** Something of another colour beside the number may touch a digit, and take that out of the line. */
const DISPLAY: Measures = { tint: 0.5 };
const PORTAL: Measures = { lineFillsField: NO_ROOM_FOR_MARKS };
/** Against the tallest other label. What is taller may be an icon. */
const TALLEST_DIGIT = 1.25;
/** A badge that fills its key is rounder than the other tiles. One of the key's very colour has stronger ink than any label. */
const OWN_LOOK = { fill: 0.07, contrast: 0.1 };

export function withFreeDoubts(findings: Findings, scan: Scan, { areRolesGuessed }: FreeLook): Findings {
  const { level, start, moves, goals, portal, cells } = findings;
  const { parts } = scan;
  // The display is the print that the counters leave over. If it has no number, that may have passed for a counter or a key.
  const lacksCounter = [moves, ...goals].some(({ measures }) => measures.notFound);
  const lacksStart = start.value === "";
  const mayBeDisplay = (cell: number): boolean => lacksStart && cell < parts.columns && cells[cell].value !== "";
  const asCounter = (counter: Finding, { mayGoOn = false }: Part): Finding =>
    doubted(counter, areRolesGuessed || lacksStart || mayGoOn || exceeds(counter, COUNTER));
  const labels = scan.cells.filter(({ line }, at) => line && cells[at].value !== "");
  return {
    ...findings,
    level: asCounter(level, parts.level),
    start: doubted(start, lacksCounter || exceeds(start, DISPLAY) || hasSpot(scan.display) || isFaded(start, scan)),
    portal: doubted(portal, lacksCounter || exceeds(portal, PORTAL)),
    moves: asCounter(moves, parts.moves),
    goals: goals.map((goal, at) => asCounter(goal, parts.goals[at])),
    cells: cells.map((cell, at) => doubted(withoutStrayPrint(cell), mayBeDisplay(at) || isOdd(cell, at, scan, labels))),
  };
}

function doubted<Field extends Finding>(finding: Field, isGuess: boolean): Field {
  const isAmidTrouble = finding.value !== "" && exceeds(finding, ANY_PRINT);
  return {
    ...finding,
    leastRisk: finding.measures.secondReading,
    certainDoubt: finding.certainDoubt ?? (isGuess || isAmidTrouble ? "a guess" : undefined),
  };
}

/** A letter that only looks like the digit does not confirm it. */
const isFaded = ({ value }: Finding, { displayAgain }: Scan): boolean =>
  displayAgain !== undefined && displayAgain[0]?.text !== value;

/** Print that is off the middle of what is no whole tile lies beside the keypad, or is the rest of a label. It is only offered. */
function withoutStrayPrint(finding: CellFinding): CellFinding {
  const { value, alternatives } = finding;
  const isStray = exceeds(finding, { notFound: 0, misfit: MOST_MISFIT }) && exceeds(finding, { offCentre: OFF_CENTRE });
  return value !== "" && isStray ? { ...finding, value: "", alternatives: [value, ...alternatives] } : finding;
}

function isOdd(finding: CellFinding, at: number, scan: Scan, labels: readonly ScannedCell[]): boolean {
  const { value, text, stored } = finding;
  // Whatever else lies on the clear key, it hides none of the level's.
  if (CLEAR_KEY_WORD.test(text)) return false;
  return (
    exceeds(finding, PATCHY) ||
    exceeds(finding, /^[A-Z]{4}/.test(text) ? UNEVEN.word : UNEVEN.label) ||
    (/^\+?\d+$/.test(value) && (exceeds(finding, BADGE) || isUnlikeOthers(at, scan))) ||
    (/^\d$/.test(value) && isTooTallForDigit(scan.cells[at], labels)) ||
    // Only a bar tells a filled Store from a digit, and the edge of a shadow can pass for one.
    stored !== undefined
  );
}

function isTooTallForDigit(cell: ScannedCell, labels: readonly ScannedCell[]): boolean {
  const others = labels.filter((other) => other !== cell);
  return others.length > 0 && labelSizeOf(cell) > TALLEST_DIGIT * Math.max(...others.map(labelSizeOf));
}

function isUnlikeOthers(at: number, { cells, parts }: Scan): boolean {
  const usualFill = median(parts.cells.flatMap(({ fill }) => fill ?? []));
  const contrasts = cells.flatMap(({ line, ink }, other) => (line && other !== at ? ink.contrast : []));
  return (
    usualFill - (parts.cells[at].fill ?? 1) > OWN_LOOK.fill ||
    contrasts.every((other) => cells[at].ink.contrast - other > OWN_LOOK.contrast)
  );
}
