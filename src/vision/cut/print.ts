import { around, type Box, heightOf, inset } from "../geometry/shapes.ts";
import type { Slot } from "../looks/look.ts";
import { type Blob, blobsOf, maskAbove } from "../pixels/blobs.ts";
import { median, type Plane, profile, type Span, spansAbove } from "../pixels/plane.ts";
import { type Ink, isWellInside, withinRim } from "./ink.ts";

/** Where the ink in a slot is, in its pixels. */
export interface Print {
  /** The lines of text from top to bottom, each tight around its ink. */
  lines: Box[];
  /** Ink above or below them: a portal's marks, the bar under Store, or something foreign. */
  marks: Blob[];
  /** Whether some ink runs on out of the slot, as no print does. */
  runsOut: boolean;
}

export const NO_PRINT: Print = { lines: [], marks: [], runsOut: false };

/** Below this contrast there is only noise, moiré, or a display's ghost digits. */
const FAINTEST_PRINT = 0.1;
/** Shares of full ink. A blurred minus is fainter than a digit. */
export const INKED = { surely: 0.42, faintly: 0.3, aboveNoise: 0.2 };
const SMALLEST_BLOB = 4;
/** What is lower than this share of the tallest line is no line. */
const LOWEST_LINE = 0.5;
/** How far beside a line a faint sign may lie, in its heights. */
const NEXT_SIGN = 1.1;

export function findPrint(ink: Ink, slot: Slot): Print {
  if (ink.contrast < FAINTEST_PRINT) return NO_PRINT;
  const { width, height } = ink;
  const mask = maskAbove(ink.values, INKED.surely);
  const band = bandIn(ink, slot);
  // Parts a portal's marks from digits that blur has joined them to.
  for (const row of [band.start - 1, band.end]) if (row >= 0) mask.fill(0, row * width, (row + 1) * width);

  const touchesSide = (blob: Blob): boolean =>
    blob.left === 0 || blob.top === 0 || blob.right === width || blob.bottom === height;
  const blobs = blobsOf(mask, width, SMALLEST_BLOB).filter(
    (blob) => !touchesSide(blob) || blob.pixels.some((at) => isWellInside(ink, at)),
  );
  const rows = rowsOf(
    blobs.filter(({ top }) => top >= band.start && top < band.end),
    height,
  );
  const tallest = Math.max(...rows.map(heightOf));
  // In a band everything is one line: blur can leave a row without ink between the halves of a 1.
  const lines =
    slot.band && rows.length > 0 ? [around(rows)] : rows.filter((row) => heightOf(row) > LOWEST_LINE * tallest);
  const isInLine = ({ top }: Blob): boolean => lines.some((line) => top >= line.top && top < line.bottom);
  return {
    lines: lines.map((line) => withFaintEnds(ink, line)),
    marks: blobs.filter((blob) => !isInLine(blob)),
    // A bracket may reach down to the slot's edge.
    runsOut: blobs.some((blob) => isInLine(blob) && touchesSide({ ...blob, bottom: blob.top })),
  };
}

/** The rows that the text may take: outward from its middle, to the gap before a mark. */
function bandIn(ink: Plane, { band, area, resolution }: Slot): Span {
  if (!band) return { start: 0, end: ink.height };
  const rows = profile(ink, { ...withinRim(ink), top: 0, bottom: ink.height, right: ink.width - 2 }, "rows");
  const middle = Math.round(((band.middle - area.top) / heightOf(area)) * ink.height);
  const [least, most] = [band.reach.least, band.reach.most].map((reach) => Math.round(reach * resolution));
  function gap(direction: 1 | -1): number {
    let faintest = middle + direction * least;
    for (let y = faintest; Math.abs(y - middle) <= most && rows[faintest] > INKED.surely; y += direction) {
      if (rows[y] < rows[faintest]) faintest = y;
    }
    return faintest;
  }
  return { start: gap(-1) + 1, end: gap(1) };
}

function rowsOf(blobs: readonly Blob[], height: number): Box[] {
  const inked = new Uint8Array(height);
  for (const { top, bottom } of blobs) inked.fill(1, top, bottom);
  return spansAbove(inked, 0).map(({ start, end }) => around(blobs.filter(({ top }) => top >= start && top < end)));
}

function withFaintEnds(ink: Plane, line: Box): Box {
  const [inner, reach] = [withinRim(ink), NEXT_SIGN * heightOf(line)];
  const left = Math.round(Math.max(inner.left, line.left - reach));
  const right = Math.min(inner.right, line.right + reach);
  const columns = profile(ink, { ...inset(line, 0, heightOf(line) / 4), left, right }, "columns");
  const noise = median([...columns].filter((_, at) => left + at < line.left || left + at >= line.right)) || 0;
  const faint = spansAbove(columns, Math.max(INKED.faintly, noise + INKED.aboveNoise));
  return around([line, ...faint.map(({ start, end }) => ({ ...line, left: left + start, right: left + end }))]);
}
