/** A portal's exit is a triangle above the digits, and its entry one below. */
import { SYMBOLS } from "../../calculator/rules/display.ts";
import { isTriangle } from "../cut/digits.ts";
import { signsIn } from "../cut/first-sign.ts";
import { measuresOfSurface } from "../doubt/surface.ts";
import { type DigitPlaces, placesOfDigits } from "../geometry/digit-places.ts";
import { box, heightOf, widthOf } from "../geometry/shapes.ts";
import { LOOKS } from "../looks.ts";
import { type Blob, middleColumnOf } from "../pixels/blobs.ts";
import { sum } from "../pixels/plane.ts";
import { type Candidate, isLikely } from "../recogniser.ts";
import type { Scan, ScannedField } from "../scan.ts";
import { choiceAmong, type Finding, isCutOff } from "./finding.ts";

/** In heights of the digits. What is smaller is their shadow, or noise. */
const MARK = { narrowest: 0.2, widest: 1.1, lowest: 0.05, farthest: 0.55 };
/** In its own widths. A higher mark must be a clear triangle. */
const FLAT_MARK = 0.8;

const PORTALS = Array.from({ length: SYMBOLS - 1 }, (_, at) => at + 2).flatMap((entry) =>
  Array.from({ length: entry - 1 }, (_, at) => ({ entry, exit: at + 1 })),
);

export function portalIn({ display, parts }: Scan, start: Finding): Finding {
  const { print, ink } = display;
  const shown = start.value;
  // Marks are sought around the digits, so they are no surer than those.
  const {
    modelUnsure: digitsUnsure = 1,
    scribble = 0,
    firstSignShape,
    firstSignColour,
    atSide,
    offCentre,
  } = start.measures;
  const [digits] = print.lines;
  const found = { box: display.box, certainDoubt: isCutOff(display) ? ("cut off" as const) : undefined };
  if (!digits) return { ...found, value: "", alternatives: [], measures: { isPortal: 1, notFound: 1, digitsUnsure } };

  const height = heightOf(digits);
  const rows = [
    box(0, digits.top - MARK.farthest * height, ink.width, digits.top),
    box(0, digits.bottom, ink.width, digits.bottom + MARK.farthest * height),
  ];
  const inkByRow = rows.map((row) =>
    print.others
      .filter((blob) => blob.top + blob.bottom > 2 * row.top && blob.top + blob.bottom < 2 * row.bottom)
      .sort((one, other) => other.pixels.length - one.pixels.length),
  );
  const blobsByRow = inkByRow.map((blobs) => blobs.filter((blob) => widthOf(blob) > MARK.narrowest * height));
  const isMark = (blob: Blob): boolean =>
    widthOf(blob) < MARK.widest * height &&
    heightOf(blob) > MARK.lowest * height &&
    (heightOf(blob) < FLAT_MARK * widthOf(blob) || isTriangle(blob, ink));
  const [exit, entry] = blobsByRow.map((blobs) => blobs.find(isMark));
  const middleOf = (mark?: Blob): number | undefined => mark && middleColumnOf(mark.pixels, ink.width);

  const { places } = LOOKS[parts.game];
  // The patch lacks a little of the screen on both sides.
  const perScreen = (ink.width * widthOf(display.box)) / widthOf(display.area);
  const usual = places && {
    first: places.first * perScreen - (perScreen - ink.width) / 2,
    pitch: places.pitch * perScreen,
  };
  const seen = {
    entry: middleOf(entry),
    exit: middleOf(exit),
    remnant: exit && entry ? undefined : middleOf(inkByRow[exit ? 1 : 0][0]),
  };
  const portals =
    exit || entry ? portalsAt(seen, placesOfDigits(digits, shown, gapIn(display, shown)), shown, usual) : [];
  const choice = choiceAmong(portals);
  // A portal has both marks, so one clear row shows that there is none.
  const [above, below] = rows.map((row) => measuresOfSurface(display, row));
  const lesser = Object.entries(above).map(([name, value]) => [
    name,
    Math.min(value, below[name as keyof typeof below] ?? 0),
  ]);
  const marks = Number(exit !== undefined) + Number(entry !== undefined);
  // A pen's mark in the line moves the places that the marks are counted by.
  const isGuess = marks === 1 || (marks === 2 && (!places || shown === "" || isLikely(scribble)));
  return {
    ...found,
    ...choice,
    certainDoubt: found.certainDoubt ?? (isGuess ? "a guess" : undefined),
    measures: {
      ...Object.fromEntries(lesser),
      ...choice.measures,
      ...{ digitsUnsure, scribble, firstSignShape, firstSignColour, atSide, offCentre },
      isPortal: 1,
      lineFillsField: height / ink.height,
      strayInk: blobsByRow.flat().length - marks,
      blur: (parts.blur * ink.width) / widthOf(display.area) / height,
      smallPrint: 1 / (height * display.detail),
    },
    // With one mark alone, it may be something else.
    alternatives: marks === 1 ? ["", ...choice.alternatives.slice(0, 2)] : choice.alternatives,
  };
}

/** The narrowest space between two digits, or 0 if they touch or are in pieces. A 1 may leave more before it. */
function gapIn(display: ScannedField, shown: string): number {
  const signs = signsIn(display);
  const gaps = signs.slice(1).flatMap(({ left }, at) => (shown[at + 1] === "1" ? [] : left - signs[at].right));
  return signs.length === shown.length && gaps.length > 0 ? Math.min(...gaps) : 0;
}

/** How far across the display each lies. Where one is missing, a remnant in its row may be its tip. */
type SeenMarks = Partial<Record<"entry" | "exit" | "remnant", number>>;

/** How far each may be off, in steps from one digit to the next. */
const SPREAD = { first: 0.22, usualFirst: 0.12, usualPitch: 0.035, remnant: 0.5 };

const gaussian = (off: number, spread: number): number => Math.exp(-((off / spread) ** 2) / 2) / spread;

/**
 * Bayes' rule over all portals, since the unlit cells that the marks go by may not show. Each portal would, with its two
 * marks, lay out the display's cells. Its likelihood is how well those cells fit the digits that are shown, and it is
 * higher if they are also those of the makers' own drawing.
 */
function portalsAt(
  { entry: entryAt, exit: exitAt, remnant }: SeenMarks,
  { first, pitch, spread }: ReturnType<typeof placesOfDigits>,
  shown: string,
  usual?: DigitPlaces,
): Candidate[] {
  const chances = PORTALS.map(({ entry, exit }) => {
    const step = entryAt === undefined || exitAt === undefined ? pitch : (exitAt - entryAt) / (entry - exit);
    if (step <= 0) return 0;
    const start = exitAt === undefined ? (entryAt ?? 0) + (entry - 1) * step : exitAt + (exit - 1) * step;
    const fitsDigits = gaussian(Math.log(step / pitch), spread) * gaussian((start - first) / pitch, SPREAD.first);
    const fitsUsual = usual
      ? gaussian(Math.log(step / usual.pitch), SPREAD.usualPitch) *
        gaussian((start - usual.first) / usual.pitch, SPREAD.usualFirst)
      : 0;
    const missingAt = start - ((entryAt === undefined ? entry : exit) - 1) * step;
    const fitsRemnant = remnant === undefined ? 1 : 1 + gaussian((remnant - missingAt) / pitch, SPREAD.remnant);
    // A number that reaches the entry falls through it at the next press, so only a level's start can.
    return fitsDigits * fitsRemnant * (1 + fitsUsual / 10) * (shown.replace("-", "").length < entry ? 1 : 0.25) + 1e-9;
  });
  // What is left over is the chance that these are no marks at all.
  const total = sum(chances) + 0.002;
  const portals = PORTALS.map(({ entry, exit }, at) => ({ text: `${entry} ${exit}`, chance: chances[at] / total }));
  return portals.sort((one, other) => other.chance - one.chance);
}
