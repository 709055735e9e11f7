/** Which rows of a field its wanted text takes, from the ink in each row. */
import { type Box, heightOf, widthOf } from "../geometry/shapes.ts";
import type { Blob } from "../pixels/blobs.ts";
import { median, type Plane, profile, type Span, spansAbove } from "../pixels/plane.ts";
import type { Layout } from "./arrangement.ts";
import { INKED, withinRim } from "./ink.ts";

interface Row extends Span {
  mass: number;
}

const heightOfRow = ({ start, end }: Span): number => end - start;

/** In heights of the tallest row. A counter's value may be smaller than its caption. Below a heading lies a frame's line, perhaps in pieces. */
const LOWEST_ROW = { counter: 0.55, heading: 0.7 };

export function bandsFor(layout: Layout, ink: Plane, blobs: readonly Blob[]): Span[] {
  if (layout === "label")
    return blobs.every((blob) => isInCorner(ink, blob)) ? [] : bandsOfLabel(rowsOf(ink, blobs), ink);
  const rows = rowsOf(ink, layout === "last line" ? blobs : blobs.filter((blob) => isLetterLike(ink, blob)));
  const tallest = Math.max(...rows.map(heightOfRow));
  const least = layout === "last line" ? LOWEST_ROW.counter : LOWEST_ROW.heading;
  return rows.filter((row) => heightOfRow(row) > least * tallest).slice(-1);
}

function bandsOfLabel(rows: Row[], ink: Plane): Span[] {
  const weightOf = (row: Row): number => Math.sqrt(row.mass) * heightOfRow(row);
  const [main, next] = rows.sort((one, other) => weightOf(other) - weightOf(one));
  const pieces = rows.filter((row) => isPieceOf(main, row, ink));
  if (pieces.length > 1) return [joined(pieces)];
  if (!next || heightOfRow(next) < 0.6 * heightOfRow(main)) return [main];
  // A label of two lines is centred as a whole.
  const offCentre = ({ start, end }: Span): number => Math.abs(start + end - ink.height);
  const both = [main, next].sort((one, other) => one.start - other.start);
  return offCentre(joined(both)) < 0.5 * offCentre(main) ? both : [main];
}

function joined(rows: readonly Span[]): Span {
  return { start: Math.min(...rows.map(({ start }) => start)), end: Math.max(...rows.map(({ end }) => end)) };
}

/** The share of the main row's ink that a piece of its signs has, and a speck has not. */
const LEAST_PIECE = 0.2;

/** A pixel font's diagonals are chains of specks, or meet only at a corner. Where all signs have one, their row is parted. */
function isPieceOf(main: Row, { start, end, mass }: Row, ink: Plane): boolean {
  const gap = { ...withinRim(ink), top: Math.min(end, main.end), bottom: Math.max(start, main.start) };
  const isJoined = heightOf(gap) <= 1 || profile(ink, gap, "rows").every((peak) => peak > INKED.surely);
  return isJoined && mass > LEAST_PIECE * main.mass;
}

/** The shares of a field's width and height that each corner takes. A round key leaves the body showing there. */
const CORNER = { across: 0.25, down: 0.35 };

function isInCorner({ width, height }: Plane, { left, top, right, bottom }: Box): boolean {
  return Math.min(right, width - left) < CORNER.across * width && Math.min(bottom, height - top) < CORNER.down * height;
}

/** In widths of the field, and in its own heights. A frame's line is wider or flatter. */
const LETTER = { widest: 0.6, flattest: 12 };

function isLetterLike({ width }: Plane, blob: Blob): boolean {
  return widthOf(blob) < Math.min(LETTER.widest * width, LETTER.flattest * heightOf(blob));
}

function rowsOf(ink: Plane, blobs: readonly Blob[]): Row[] {
  const masses = new Float32Array(ink.height);
  for (const { pixels } of blobs) for (const at of pixels) masses[(at / ink.width) | 0] += ink.values[at] ** 2;
  return spansAbove(masses, 0).map(({ start, end }) => {
    // A speck or a tail adds rows that have next to no ink.
    const least = 0.15 * median([...masses.subarray(start, end)]);
    let [top, bottom] = [start, end];
    while (masses[top] < least) top++;
    while (masses[bottom - 1] < least) bottom--;
    return { start: top, end: bottom, mass: masses.subarray(top, bottom).reduce((sum, mass) => sum + mass) };
  });
}
