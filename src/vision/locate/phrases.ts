/** Finds what is printed in an area, whether dark or light, by its edges. A phrase is a run of signs on one line. */
import { around, type Box, heightOf, inset, placeOf, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf } from "../pixels/blobs.ts";
import { sum } from "../pixels/plane.ts";
import type { View } from "../pixels/view.ts";
import type { Patch } from "../pixels/warp.ts";
import { flatMask } from "./tiles.ts";

/** How many pixels the keypad's width gets. */
const PIXELS = 380;
const SENSITIVITY = 0.13;
/** In pixels of its edge. */
const SMALLEST_MARK = 6;
/** The share of an outline that may lie well inside its box. */
const MOST_INSIDE_OUTLINE = 0.05;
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
  const edges = flatMask(shown, SENSITIVITY).map((isFlat) => 1 - isFlat);
  // Each edge is a pixel wider than its print on both sides.
  const marks = blobsOf(edges, width, SMALLEST_MARK)
    .filter((blob) => !isOutline(blob, width))
    .map((blob) => placeOf(area, shown, inset(blob, 0.5)))
    .filter((mark) => heightOf(mark) < PRINT.highest && !isRule(mark));
  const signs = joined(marks, areOneSign);
  return joined(signs, areOnePhrase).filter((phrase) => heightOf(phrase) > PRINT.lowest);
}

const isRule = (mark: Box): boolean =>
  (widthOf(mark) > PRINT.longestDash && heightOf(mark) < PRINT.lowest) ||
  (heightOf(mark) > PRINT.longestDash && widthOf(mark) < PRINT.lowest / 2);

/** The edge of a tile or a panel is wider than a 0, and keeps to the sides of its box. */
function isOutline(blob: Blob, width: number): boolean {
  if (widthOf(blob) < heightOf(blob) || heightOf(blob) < 3 * PRINT.lowest * PIXELS) return false;
  const { left, top, right, bottom } = inset(blob, heightOf(blob) / 4);
  const isInside = (at: number): boolean =>
    at % width > left && at % width < right && at / width > top && at / width < bottom;
  return blob.pixels.filter(isInside).length < MOST_INSIDE_OUTLINE * blob.pixels.length;
}

/** In heights of a phrase: how far beside it a next sign has begun, and how far it has ended. */
const NEXT_SIGN = { begun: 0.35, ended: 1.5 };
/** Only edges as strong as print's count in it, and not the pattern of a page behind the calculator. */
const STRIP = { width: 3, height: 16, sensitivity: 0.5 };

type Side = "left" | "right";

function stripBeside(plane: View, phrase: Box, side: Side, heights: number): Patch {
  const x = phrase[side] + (side === "left" ? -heights : heights) * heightOf(phrase);
  return plane.sample({ ...phrase, left: x, right: x + 1 / PIXELS }, STRIP.width, STRIP.height, 1, true);
}

/** A sign that the picture's edge cuts through is no part of its phrase. It shows in the pixels that repeat that edge. */
export function isCutThrough(plane: View, phrase: Box, side: Side): boolean {
  const strip = stripBeside(plane, phrase, side, NEXT_SIGN.ended);
  // The mask's own rim is never flat.
  return strip.outside > 0 && sum([...flatMask(strip, STRIP.sensitivity)]) < STRIP.height - 2;
}

export const mayGoOn = (plane: View, phrase: Box, side: Side): boolean =>
  stripBeside(plane, phrase, side, NEXT_SIGN.begun).outside > 0 || isCutThrough(plane, phrase, side);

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
