/** Reads the slanted seven-segment digits, which the OCR cannot. */
import { type Box, box, heightOf, widthOf } from "../geometry/shapes.ts";
import { emptyPlane, mean, type Plane, profile, type Span, spansAbove } from "../pixels/plane.ts";

export interface Sign extends Span {
  /** A digit, a minus, a point, or "?" for a letter or a stain. */
  text: string;
  /** From 0 to 1. */
  clarity: number;
  /** The digit that it is likeliest to be otherwise. */
  runnerUp?: string;
  /** Which segments are lit, for a sign that is as wide as a digit. */
  lit?: string;
}

/**  a
 *  f b
 *   g
 *  e c
 *   d   Each is probed across its whole width, in shares of the digit's box. */
const SEGMENTS: Record<string, { area: Box; along: "rows" | "columns" }> = {
  a: { area: box(0.38, 0, 0.62, 0.14), along: "columns" },
  b: { area: box(0.72, 0.2, 1, 0.36), along: "rows" },
  c: { area: box(0.72, 0.64, 1, 0.8), along: "rows" },
  d: { area: box(0.38, 0.86, 0.62, 1), along: "columns" },
  e: { area: box(0, 0.64, 0.28, 0.8), along: "rows" },
  f: { area: box(0, 0.2, 0.28, 0.36), along: "rows" },
  g: { area: box(0.38, 0.41, 0.62, 0.59), along: "columns" },
};

/** Only letters have strokes here. */
const HOLES = [box(0.4, 0.25, 0.6, 0.31), box(0.4, 0.69, 0.6, 0.75)];

/** The game's 6 has no top bar. No picture shows its 7, so both usual forms are here, as they are of 6 and 9. */
const DIGITS = "0abcdef 2abdeg 3abcdg 4bcfg 5acdfg 6cdefg 6acdefg 7abc 7abcf 8abcdefg 9abcdfg 9abcfg".split(" ");

export const INKED = 0.4;
const SLANTS = [0.14, 0.1, 0.18, 0.06, 0.22];

/** A band of digits, stood upright. Of the likely slants it takes the one that lines the strokes up best. */
export function upright({ width, values }: Plane, band: Span): Plane {
  const height = band.end - band.start;
  const shiftOf = (y: number, slant: number): number => Math.round((height / 2 - y) * slant);
  function sharpnessAt(slant: number): number {
    const columns = new Float32Array(width);
    for (let y = 0; y < height; y += 2) {
      const shift = shiftOf(y, slant);
      const end = Math.min(width, width - shift);
      for (let x = Math.max(0, -shift); x < end; x++) columns[x] += values[(band.start + y) * width + x + shift];
    }
    return columns.reduce((sum, column) => sum + column * column, 0);
  }
  const sharpness = SLANTS.map(sharpnessAt);
  const slant = SLANTS[sharpness.indexOf(Math.max(...sharpness))];
  const plane = emptyPlane(width, height);
  for (let y = 0; y < height; y++) {
    const [shift, row] = [shiftOf(y, slant), (band.start + y) * width];
    const shifted = values.subarray(row + Math.max(0, shift), row + Math.min(width, width + shift));
    plane.values.set(shifted, y * width + Math.max(0, -shift));
  }
  return plane;
}

export function signsIn(band: Plane): Sign[] {
  const columns = profile(band, box(0, 0, band.width, band.height), "columns");
  return spansAbove(columns, INKED, 0.03 * band.height)
    .filter(({ start, end }) => end - start > 0.04 * band.height)
    .map((span) => ({ ...span, ...classify(band, box(span.start, 0, span.end, band.height)) }));
}

function classify(band: Plane, cell: Box): Omit<Sign, keyof Span> {
  const rows = profile(band, cell, "rows");
  const inked = spansAbove(rows, INKED * Math.max(...rows), band.height)[0];
  const [top, bottom] = [inked.start / band.height, inked.end / band.height];
  const width = widthOf(cell) / band.height;
  if (top > 0.7) return { text: ".", clarity: width < 0.3 ? 1 : 0 };
  if (top > 0.33 && bottom < 0.67) return { text: "-", clarity: width > 0.22 && width < 0.75 ? 1 : 0 };
  if (top > 0.2 || bottom < 0.8 || width > 0.85) return { text: "?", clarity: 0 };
  if (width < 0.33) return { text: "1", clarity: mean(rows) > 0.55 * Math.max(...rows) ? 1 : 0.2 };

  const within = ({ left, top, right, bottom }: Box): Box =>
    box(
      cell.left + left * widthOf(cell),
      top * heightOf(cell),
      cell.left + right * widthOf(cell),
      bottom * heightOf(cell),
    );
  const probes = Object.entries(SEGMENTS).map(([name, { area, along }]) => ({
    name,
    ink: mean(profile(band, within(area), along)),
  }));
  const brightest = Math.max(...probes.map(({ ink }) => ink));
  const missOf = (digit: string): number[] =>
    probes.map(({ name, ink }) => Math.abs(ink / brightest - (digit.includes(name) ? 1 : 0)));
  const total = (digit: string): number => missOf(digit).reduce((sum, miss) => sum + miss);
  const [best, ...others] = [...DIGITS].sort((one, other) => total(one) - total(other));
  const inHoles = Math.max(...HOLES.map((hole) => mean(profile(band, within(hole), "rows")))) / brightest;
  const worst = Math.max(inHoles, ...missOf(best));
  return {
    text: inHoles > 0.7 ? "?" : best[0],
    clarity: Math.max(0, Math.min(1, 0.5 + 3 * (0.42 - worst))),
    runnerUp: others.find((digit) => digit[0] !== best[0] && total(digit) < total(best) + 0.6)?.[0],
    lit: probes
      .filter(({ ink }) => ink > brightest / 2)
      .map(({ name }) => name)
      .join(""),
  };
}
