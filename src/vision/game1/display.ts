import { box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import { coveredShare, type Ink, inkOn } from "../pixels/ink.ts";
import { blurred, type Plane, profile, type Span, spansAbove } from "../pixels/plane.ts";
import type { View } from "../pixels/view.ts";
import { doubted, type Guess, NO_GUESS } from "../reading.ts";
import { DIGITS_MIDDLE, DISPLAY } from "./layout.ts";
import { readPortal } from "./portal-marks.ts";
import { INKED, type Sign, signsIn, upright } from "./segments.ts";

export interface Display {
  /** `something` is a number, or whatever hides one. */
  shows: "nothing" | "something" | "win" | "error";
  start: Guess;
  portal: Guess;
}

/** Pixels to the calculator's width. */
const RESOLUTION = 400;
/** Half a digit's height is between these, in the calculator's widths. */
const HALF_DIGIT = { least: 0.06, most: 0.112 };
/** Below this contrast, as a share of the screen's brightness, there are only ghost digits. */
const LEAST_CONTRAST = 0.14;
/** A screen this bright has lost whatever it showed. */
const WASHED_OUT = 246;

export function readDisplay(view: View): Display {
  const patch = view.patch(DISPLAY, RESOLUTION);
  const ink = inkOn(patch, "dark");
  if (ink.contrast < LEAST_CONTRAST * ink.brightest) {
    const isClear = patch.outside === 0 && coveredShare(ink, []) < 0.01 && ink.brightest < WASHED_OUT;
    return { shows: isClear ? "nothing" : "something", start: NO_GUESS, portal: NO_GUESS };
  }

  const band = findBand(ink);
  const digits = upright(ink, band);
  const signs = signsIn(digits);
  const { portal, marks, stained } = readPortal(ink, band, RESOLUTION);
  const margin = 0.2 * digits.height;
  const known = [...marks, ...signs.map(({ start, end }) => box(start, band.start, end, band.end))];
  const rim = [box(0, 0, 4, ink.height), box(ink.width - 4, 0, ink.width, ink.height), box(0, 0, ink.width, 3)];
  const covered = coveredShare(ink, [...rim, ...known.map((area) => inset(area, -margin))]);
  const isHidden = patch.outside > 0.002 || covered > 0.01 || ink.brightest > WASHED_OUT || stained;

  const start = numberIn(signs, digits);
  return {
    shows: wordIn(signs) ?? "something",
    start: isHidden ? doubted(start) : start,
    portal: isHidden ? doubted(portal) : portal,
  };
}

/** The rows of the digits: outward from their middle, to the gap before a portal's mark. */
function findBand(ink: Ink): Span {
  const rows = profile(ink, box(0.02 * ink.width, 0, 0.99 * ink.width, ink.height), "rows");
  const middle = Math.round(((DIGITS_MIDDLE - DISPLAY.top) / heightOf(DISPLAY)) * ink.height);
  function edge(direction: 1 | -1): number {
    let faintest = middle + direction * Math.round(HALF_DIGIT.least * RESOLUTION);
    for (
      let y = faintest;
      Math.abs(y - middle) <= HALF_DIGIT.most * RESOLUTION && y >= 0 && y < ink.height;
      y += direction
    ) {
      if (rows[y] < 0.5) return y;
      if (rows[y] < rows[faintest]) faintest = y;
    }
    return faintest;
  }
  return { start: Math.max(0, edge(-1) + 1), end: Math.min(ink.height, edge(1)) };
}

function wordIn(signs: readonly Sign[]): "win" | "error" | undefined {
  if (signs.length === 5 && signs[0].lit === "adefg") return "error";
  // The N can fall apart into two strokes.
  return signs.length >= 3 && signs.length <= 4 && signs[0].text === "?" && signs[1].text === "?" ? "win" : undefined;
}

const NUMBER = /^-?(0|[1-9]\d{0,5})(\.\d*[1-9])?$/;

function numberIn(signs: readonly Sign[], digits: Plane): Guess {
  const text = signs.map((sign) => sign.text).join("");
  const spelled = (at: number, other: string): string => text.slice(0, at) + other + text.slice(at + 1);
  const alternatives = signs.flatMap(({ runnerUp }, at) => (runnerUp ? [spelled(at, runnerUp)] : []));
  if (!NUMBER.test(text)) {
    const legible = text.replace(/\D/g, "").slice(-6);
    return legible === "" ? NO_GUESS : { value: String(Number(legible)), confidence: 0.1, alternatives: [] };
  }
  const confidence = Math.min(...signs.map(({ clarity }) => clarity));
  const guess = { value: text, confidence, alternatives: alternatives.filter((other) => NUMBER.test(other)) };
  return hasGap(signs, digits) || hasFaintSign(signs, digits) ? doubted(guess) : guess;
}

/** The number ends at the right edge, and its digits follow each other closely. */
function hasGap(signs: readonly Sign[], digits: Plane): boolean {
  const lastEnd = DISPLAY.left + (signs[signs.length - 1].end / digits.width) * widthOf(DISPLAY);
  return (
    lastEnd < 0.81 || signs.some((sign, index) => index > 0 && sign.start - signs[index - 1].end > 1.1 * digits.height)
  );
}

/** Glare can fade a leading digit or a minus to little more than a ghost. */
function hasFaintSign([first]: readonly Sign[], digits: Plane): boolean {
  const { height } = digits;
  const before = box(Math.max(0.03 * digits.width, first.start - 1.3 * height), 0, first.start - 0.15 * height, height);
  return spansAbove(profile(blurred(digits, 1.5), before, "columns"), 0.55 * INKED).length > 0;
}
