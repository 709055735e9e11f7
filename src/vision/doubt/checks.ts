/**
 * Rules with fixed limits that mark a field whatever the trees say. Each catches misreadings that the trees let through
 * on the tuning or test pictures. Measure that before you add one, since a rule also adds needless marks.
 */
import { MOST_MISFIT } from "../locate/lattice.ts";
import { type Flaw, MOST_RISK } from "../reading.ts";
import { MEASURES, type MeasureName, type Measures } from "./measures.ts";

/** A field's measures, with what was read there and the trees' verdict. */
type Checked = Required<Measures> & { value: string; risk: number };

/** Some also tell what is wrong with the picture. */
type Check = [fails: (field: Checked) => boolean, flaw?: Flaw];

/** Digits that fill more of their field's height leave no room for a portal's marks. */
export const NO_ROOM_FOR_MARKS = 0.6;

const CHECKS: Record<string, Check> = {
  "a pen's mark in the line": [({ scribble }) => scribble > 0.9, "drawn on"],
  "a 1 or a minus of another colour than the digits": [({ firstSignColour }) => firstSignColour > 0.2, "drawn on"],
  // A label or a goal may fill its key or chip from top to bottom.
  "print that runs into an edge": [
    ({ atSide, atTopOrBottom, isDisplay, isCounter }) => atSide > 0 || (atTopOrBottom > 0 && isDisplay + isCounter > 0),
  ],
  // On a chip, the thin diagonals of a pixel font can part a digit in two.
  "a digit that the model has passed over": [
    ({ extraSigns, isDisplay, isChip, modelUnsure }) =>
      extraSigns > 0 && (isDisplay > 0 || (isChip > 0 && modelUnsure > 0.02)),
  ],
  // A coloured pen leaves such a tint too. If it has also left ink, it hides nothing.
  "a cover of another colour beside the number": [
    ({ isDisplay, tint, strayInk, risk }) =>
      isDisplay > 0 && tint > 0.55 && strayInk < 0.1 && risk > MOST_RISK.besideDoubt,
    "covered",
  ],
  "a cover over the end of a counter": [({ isCounter, offCentre }) => isCounter > 0 && offCentre > 0.25],
  "a cover of the bar's colour over a goal": [
    ({ unevenBar, chipBeyond }) => unevenBar > 0.12 && chipBeyond > 0.1,
    "covered",
  ],
  // Its tile is missing, or out of line where no neighbour can have pushed it.
  "a cover that passes for an empty cell": [
    ({ notFound, standsApart, misfit, notFurniture, gapCovered }) =>
      (notFound > 0 || (standsApart > 0 && misfit > MOST_MISFIT)) && notFurniture > 0.9 && gapCovered > 0.15,
  ],
  "a portal's marks that have run into the digits": [
    ({ isPortal, value, lineFillsField, digitsUnsure }) =>
      isPortal > 0 && value === "" && lineFillsField > NO_ROOM_FOR_MARKS && digitsUnsure > 0.1,
  ],
  "a level's number that is about five pixels high": [({ isLevel, smallPrint }) => isLevel > 0 && smallPrint > 0.18],
  "a speck of light on a digit": [({ isDisplay, brighter, edge }) => isDisplay > 0 && brighter > 0.15 && edge > 0.15],
  "a badge that passes for a key": [mayBeBadge, "covered"],
};

/** A badge holds a small count, and has a ground, an outline or a size that is not the key's. The trees do not see what a label says. */
function mayBeBadge(key: Checked): boolean {
  const isSmall = key.smallerThanOthers > (key.risk > 0.02 ? 0.85 : 1.05);
  // Uneven light also gives a key two grounds, but then it changes the body around the key too.
  const hasOwnGround =
    key.edgeAnywhere > 0.15 && Math.max(key.otherGround, key.groundOfLabel) > 0.1 && key.gapCovered < 0.1;
  const isOdd = hasOwnGround || key.notFound > 0 || key.misfit > 0.06 || key.smallerThanOthers > 2;
  return /^\+?\d\d?$/.test(key.value) && isSmall && isOdd;
}

export function failedCheck(measures: Measures, value: string, risk: number): { flaw?: Flaw } | undefined {
  const all = (Object.keys(MEASURES) as MeasureName[]).map((name) => [name, measures[name] ?? 0]);
  const field: Checked = { ...Object.fromEntries(all), value, risk };
  const failed = Object.values(CHECKS).find(([fails]) => fails(field));
  return failed && { flaw: failed[1] };
}
