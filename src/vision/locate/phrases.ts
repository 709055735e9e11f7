/** Finds what is printed in an area, whether dark or light, by its edges. A phrase is a run of signs on one line. */

import { around, type Box, heightOf, inset, placeOf, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf } from "../pixels/blobs.ts";
import { TO_MIDDLE } from "../pixels/places.ts";
import type { View } from "../pixels/view.ts";
import { flatMask } from "./tiles.ts";

/** How many pixels the keypad's width gets. */
const PIXELS = 380;
const SENSITIVITY = 0.13;
/** In pixels of its edge. */
const SMALLEST_MARK = 6;
/** The share of an outline that may lie well inside its box. */
const MOST_INSIDE_OUTLINE = 0.05;
/** In its own heights. A square one that slants is wider than high. */
const WIDEST_ZERO = 1.25;
/** In widths of the keypad. */
const PRINT = { lowest: 0.016, highest: 0.3, longestDash: 0.15 };
/** In heights of the higher of two: how far apart the pieces of a sign can lie, and the signs of a phrase. */
const APART = { pieces: 0.12, signs: 1.15 };
/** A dash or a colon lies at most so many of its own lengths from its phrase. What lies farther is a speck. */
const SMALL_SIGN_APART = 4;

/** `area` and the phrases are in widths of the keypad. */
export function phrasesIn(plane: View, area: Box): Box[] {
  const [width, height] = [widthOf(area), heightOf(area)].map((length) => Math.round(PIXELS * length));
  const shown = plane.sample(area, width, height, 2, true);
  // Beyond the picture its last pixels repeat, which would draw a sign that is cut through out into a rule.
  const isShown = (at: number): boolean =>
    plane.shows({ x: area.left + (at % width) / PIXELS, y: area.top + Math.floor(at / width) / PIXELS });
  const edges = flatMask(shown, SENSITIVITY).map((isFlat, at) => Number(!isFlat && isShown(at)));
  // An edge spreads beyond its print, which ends in the middle of the outermost pixels.
  const marks = blobsOf(edges, width, SMALLEST_MARK)
    .filter((blob) => !isOutline(blob, width))
    .map((blob) => placeOf(area, shown, inset(blob, TO_MIDDLE)))
    .filter((mark) => heightOf(mark) < PRINT.highest && !isRule(mark));
  const signs = joined(marks, areOneSign);
  return joined(signs, areOnePhrase).filter((phrase) => heightOf(phrase) > PRINT.lowest);
}

const isRule = (mark: Box): boolean =>
  (widthOf(mark) > PRINT.longestDash && heightOf(mark) < PRINT.lowest) ||
  (heightOf(mark) > PRINT.longestDash && widthOf(mark) < PRINT.lowest / 2);

/** The edge of a tile or a panel is wider than a 0, and keeps to the sides of its box. */
function isOutline(blob: Blob, width: number): boolean {
  if (widthOf(blob) < WIDEST_ZERO * heightOf(blob) || heightOf(blob) < 3 * PRINT.lowest * PIXELS) return false;
  const { left, top, right, bottom } = inset(blob, heightOf(blob) / 4);
  const isInside = (at: number): boolean =>
    at % width > left && at % width < right && at / width > top && at / width < bottom;
  return blob.pixels.filter(isInside).length < MOST_INSIDE_OUTLINE * blob.pixels.length;
}

/** Whether the picture ends within so many of a phrase's heights beside it. */
export function isAtEdge(plane: View, phrase: Box, side: "left" | "right", heights: number): boolean {
  const x = phrase[side] + (side === "left" ? -heights : heights) * heightOf(phrase);
  return !plane.shows({ x, y: phrase.top }) || !plane.shows({ x, y: phrase.bottom });
}

/** Below 0 where they overlap. */
export const gapAcross = (one: Box, other: Box): number =>
  Math.max(one.left, other.left) - Math.min(one.right, other.right);
export const gapDown = (one: Box, other: Box): number =>
  Math.max(one.top, other.top) - Math.min(one.bottom, other.bottom);

const lengthOf = (mark: Box): number => Math.max(widthOf(mark), heightOf(mark));

function areOneSign(one: Box, other: Box): boolean {
  const size = Math.min(Math.max(heightOf(one), heightOf(other)), lengthOf(one), lengthOf(other));
  return Math.max(gapAcross(one, other), gapDown(one, other)) < APART.pieces * size;
}

function areOnePhrase(one: Box, other: Box): boolean {
  const heights = [heightOf(one), heightOf(other)];
  const reach = Math.min(
    APART.signs * Math.max(...heights),
    SMALL_SIGN_APART * Math.min(lengthOf(one), lengthOf(other)),
  );
  return gapDown(one, other) < -Math.min(...heights) / 2 && gapAcross(one, other) < reach;
}

/** Joins two boxes that belong together, until no such two are left. */
function joined(boxes: readonly Box[], belong: (one: Box, other: Box) => boolean): Box[] {
  const groups: Box[] = [];
  for (let group of boxes) {
    for (let at = 0; at >= 0; ) {
      at = groups.findIndex((other) => belong(group, other));
      if (at >= 0) group = around([group, ...groups.splice(at, 1)]);
    }
    groups.push(group);
  }
  return groups;
}
