/** The first step of locating: the screen and the keys show as tiles, which are patches of flat colour. */
import { type Homography, project } from "../geometry/homography.ts";
import { hullOf, quadAround } from "../geometry/hull.ts";
import {
  areaOf,
  centreOf,
  distance,
  heightOf,
  mapQuad,
  type Point,
  type Quad,
  sidesOf,
  widthOf,
} from "../geometry/shapes.ts";
import { type Blob, blobOf, blobsOf } from "../pixels/blobs.ts";
import type { Picture } from "../pixels/picture.ts";

export interface Tile {
  /** Its convex hull, which bridges the print on it. */
  hull: Point[];
  quad: Quad;
  area: number;
  /** Whether it fills its corners well enough for its sides to show the perspective. */
  isSquare: boolean;
}

const SMALLEST_PIXELS = 36;
const MOST_TILES = 120;
/** Edge pixels belong to no blob, so each side of a blob falls about this far short. */
const EDGE_WIDTH = 1;
/** A step on a dark surface is measured as if it were this much brighter, or noise would be all edges. */
const BLACK_LEVEL = 60;
/** The shares of its four corners that a tile's hull and its own pixels fill, and how many times as long as wide it may be. */
const TILE_SHAPE = { hull: 0.78, squareHull: 0.94, pixels: 0.28, length: 5 };

/**
 * The tiles in a picture, largest first, at the places that `toOriginal` gives. An edge is a step of more than
 * `sensitivity` of the brightness around it, so neither the colours themselves nor the light matter.
 */
export function findTiles(picture: Picture, sensitivity: number, toOriginal: Homography): Tile[] {
  return blobsOf(flatMask(picture, sensitivity), picture.width, SMALLEST_PIXELS)
    .sort((one, other) => other.pixels.length - one.pixels.length)
    .slice(0, 3 * MOST_TILES)
    .flatMap((blob) => partedAtWaist(blob, picture.width))
    .flatMap((blob) => tileOf(blob, picture.width, toOriginal) ?? [])
    .slice(0, MOST_TILES);
}

/** Thresholds the gradient, by central differences in the channel that changes most. It is 1 where there is no edge. */
export function flatMask({ width, height, data }: Picture, sensitivity: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  const row = width * 4;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * row + 4; x < width - 1; x++, at += 4) {
      let step = 0;
      for (let channel = at; channel < at + 3; channel++) {
        const across = Math.abs(data[channel + 4] - data[channel - 4]);
        step = Math.max(step, across + Math.abs(data[channel + row] - data[channel - row]));
      }
      if (step < sensitivity * (Math.max(data[at], data[at + 1], data[at + 2]) + BLACK_LEVEL)) mask[at >> 2] = 1;
    }
  }
  return mask;
}

/** A key with its neighbour is this many times as long as wide. Where they touch, each side is pinched by this share. */
const PAIR = { shortest: 1.8, longest: 5, pinch: 0.06 };

/** Rounded keys of one colour may touch, and are then one blob with a waist. It is kept beside its two halves. */
function partedAtWaist(blob: Blob, width: number): Blob[] {
  const isLying = widthOf(blob) > heightOf(blob);
  const [length, breadth] = isLying ? [widthOf(blob), heightOf(blob)] : [heightOf(blob), widthOf(blob)];
  if (length < PAIR.shortest * breadth || length > PAIR.longest * breadth) return [blob];
  const start = isLying ? blob.left : blob.top;
  const [firsts, lasts] = reachesOf(blob.pixels, width, !isLying, start, length);
  const pinchesOf = (reach: Int32Array): Int32Array => {
    const [before, after] = [reach.slice(), reach.slice()];
    for (let at = 1; at < length; at++) before[at] = Math.max(before[at], before[at - 1]);
    for (let at = length - 2; at >= 0; at--) after[at] = Math.max(after[at], after[at + 1]);
    return reach.map((here, at) => Math.min(before[at], after[at]) - here);
  };
  const [above, below] = [pinchesOf(firsts.map((first) => -first)), pinchesOf(lasts)];
  const pinches = above.map((one, at) => (Math.min(one, below[at]) > PAIR.pinch * breadth ? one + below[at] : 0));
  const waist = pinches.indexOf(Math.max(...pinches));
  if (waist === 0) return [blob];
  const isBefore = (at: number): boolean => (isLying ? at % width : Math.floor(at / width)) < start + waist;
  const halves = [true, false].map((isFirst) => blob.pixels.filter((at) => isBefore(at) === isFirst));
  return [blob, ...halves.map((pixels) => blobOf(pixels, width))];
}

function tileOf(blob: Blob, width: number, toOriginal: Homography): Tile | undefined {
  const hull = hullOf(rowEnds(blob, width));
  const area = areaOf(hull);
  const quad = blob.pixels.length > TILE_SHAPE.pixels * area ? quadAround(hull) : undefined;
  if (!quad) return undefined;
  const { across, down } = sidesOf(quad);
  const fill = area / areaOf(quad);
  if (fill < TILE_SHAPE.hull || Math.max(across, down) > TILE_SHAPE.length * Math.min(across, down)) return undefined;
  const centre = centreOf(quad);
  function grown(point: Point): Point {
    const growth = 1 + (EDGE_WIDTH * Math.SQRT2) / distance(point, centre);
    return project(toOriginal, {
      x: centre.x + (point.x - centre.x) * growth,
      y: centre.y + (point.y - centre.y) * growth,
    });
  }
  const outer = hull.map(grown);
  return { hull: outer, quad: mapQuad(quad, grown), area: areaOf(outer), isSquare: fill > TILE_SHAPE.squareHull };
}

/** The outer corners of each row's first and last pixels, from top to bottom. */
function rowEnds({ pixels, top, bottom }: Blob, width: number): Point[] {
  const [lefts, rights] = reachesOf(pixels, width, true, top, bottom - top);
  const ends: Point[] = [];
  for (let line = 0; line <= lefts.length; line++) {
    const [above, below] = [Math.max(0, line - 1), Math.min(lefts.length - 1, line)];
    ends.push(
      { x: Math.min(lefts[above], lefts[below]), y: top + line },
      { x: Math.max(rights[above], rights[below]), y: top + line },
    );
  }
  return ends;
}

/** Where some pixels begin and end in each of `count` rows, or else columns, from the one at `first` on. */
function reachesOf(
  pixels: Int32Array,
  width: number,
  inRows: boolean,
  first: number,
  count: number,
): [Int32Array, Int32Array] {
  const reaches: [Int32Array, Int32Array] = [new Int32Array(count).fill(2 ** 30), new Int32Array(count)];
  const [starts, ends] = reaches;
  for (let index = 0; index < pixels.length; index++) {
    const y = (pixels[index] / width) | 0;
    const x = pixels[index] - y * width;
    const line = (inRows ? y : x) - first;
    const place = inRows ? x : y;
    if (place < starts[line]) starts[line] = place;
    if (place >= ends[line]) ends[line] = place + 1;
  }
  return reaches;
}

/** How much two finds of one tile may differ, in shares of its area and of its size. */
const SAME_TILE = { area: 0.12, place: 0.05 };

/** Of tiles that were found twice, the first stays. */
export function withoutDuplicates(tiles: readonly Tile[]): Tile[] {
  const distinct: Tile[] = [];
  for (const tile of tiles) if (!distinct.some((earlier) => areDuplicates(tile, earlier))) distinct.push(tile);
  return distinct;
}

function areDuplicates(one: Tile, other: Tile): boolean {
  const isAsLarge = Math.abs(one.area - other.area) < SAME_TILE.area * one.area;
  return isAsLarge && distance(centreOf(one.quad), centreOf(other.quad)) < SAME_TILE.place * Math.sqrt(one.area);
}
