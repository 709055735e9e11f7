import { blurred, emptyPlane, type Plane } from "../pixels/plane.ts";
import { GLYPHS } from "./glyphs.ts";

/** The grid on which shapes are compared. Columns are finer than rows, since signs are placed to the column. */
export const ROWS = 19;
export const BASELINE = 14;
export const CAP_ROWS = 12;
export const CAP_COLUMNS = 20;
/** Columns on each side of a stamp for its blur to spread into. */
export const FRINGE = 2;
/** The width of the font's strokes, as a share of a capital's height. */
export const STROKE = 0.125;

const SUBSAMPLES = 4;

interface Outline {
  contours: number[][][];
  advance: number;
  top: number;
  bottom: number;
}

const outlines = new Map<string, Outline>();
const stampsByBlur = new Map<number, Map<string, Plane>>();

/** In shares of a capital's height, upward from the baseline. */
export function outlineOf(sign: string): Outline {
  let outline = outlines.get(sign);
  if (!outline) {
    const contours = GLYPHS[sign][1]
      .split("|")
      .map((contour) => contour.split(" ").map((corner) => corner.split(",").map((value) => Number(value) / 100)));
    const ys = contours.flat().map(([, y]) => y);
    outline = { contours, advance: GLYPHS[sign][0] / 100, top: Math.max(...ys), bottom: Math.min(...ys) };
    outlines.set(sign, outline);
  }
  return outline;
}

/** A sign as it looks under a blur, given as a share of a capital's height. An upright stroke peaks at about 1. */
export function stampOf(sign: string, blur: number): Plane {
  const stamps = stampsByBlur.get(blur) ?? new Map<string, Plane>();
  let stamp = stamps.get(sign);
  if (!stamp) {
    stamp = blurred(filled(outlineOf(sign)), blur * CAP_COLUMNS, blur * CAP_ROWS);
    const peak = Math.tanh((0.44 * STROKE) / blur);
    stamp.values = stamp.values.map((value) => value / peak);
    stampsByBlur.set(blur, stamps.set(sign, stamp));
  }
  return stamp;
}

/** The rows that a sign's stamp has ink in, from the first to one past the last. */
export function rowsOf(sign: string): [number, number] {
  const { top, bottom } = outlineOf(sign);
  return [
    Math.max(0, Math.floor(BASELINE - top * CAP_ROWS) - 1),
    Math.min(ROWS, Math.round(BASELINE - bottom * CAP_ROWS) + 2),
  ];
}

function filled({ contours, advance }: Outline): Plane {
  const plane = emptyPlane(Math.round(advance * CAP_COLUMNS) + 2 * FRINGE, ROWS);
  for (let line = 0; line < ROWS * SUBSAMPLES; line++) {
    const y = (BASELINE - (line + 0.51) / SUBSAMPLES) / CAP_ROWS;
    const crossings = contours.flatMap((contour) =>
      contour.flatMap(([x1, y1], index) => {
        const [x2, y2] = contour[(index + 1) % contour.length];
        const x = x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
        return y1 > y === y2 > y ? [] : [{ at: FRINGE + x * CAP_COLUMNS, winding: y1 > y ? 1 : -1 }];
      }),
    );
    crossings.sort((one, other) => one.at - other.at);
    let winding = 0;
    crossings.forEach(({ at: start, winding: change }, index) => {
      winding += change;
      const end = winding === 0 ? start : crossings[index + 1].at;
      for (let x = Math.floor(start); x < end; x++) {
        plane.values[Math.floor(line / SUBSAMPLES) * plane.width + x] +=
          (Math.min(x + 1, end) - Math.max(x, start)) / SUBSAMPLES;
      }
    });
  }
  return plane;
}
