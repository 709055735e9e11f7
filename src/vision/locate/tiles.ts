import { hullOf, quadAround } from "../geometry/hull.ts";
import { areaOf, centreOf, distance, mapQuad, type Point, type Quad, sidesOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf } from "../pixels/blobs.ts";
import type { Picture } from "../pixels/picture.ts";

const SMALLEST_PIXELS = 40;
const MOST_TILES = 150;
/** Edge pixels belong to no blob, so each side of a blob falls about this far short. */
const EDGE_WIDTH = 1;
/** A step on a dark surface is measured as if it were this much brighter, or noise would be all edges. */
const BLACK_LEVEL = 60;
/** A tile's hull and its own pixels fill these shares of its four corners, and it is at most so many times as long as wide. */
const TILE = { hull: 0.84, pixels: 0.3, length: 6 };

/**
 * The four-sided patches of flat colour in a picture, largest first. An edge is a step of more than `sensitivity`
 * of the brightness around it, so neither the colours themselves nor the light matter.
 */
export function findTiles(picture: Picture, sensitivity: number): Quad[] {
  return blobsOf(flatMask(picture, sensitivity), picture.width, SMALLEST_PIXELS)
    .sort((one, other) => other.pixels.length - one.pixels.length)
    .slice(0, 4 * MOST_TILES)
    .flatMap((blob) => {
      const tile = tileOf(blob, picture.width);
      return tile ? [tile] : [];
    })
    .slice(0, MOST_TILES);
}

function flatMask({ width, height, data }: Picture, sensitivity: number): Uint8Array {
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

function tileOf(blob: Blob, width: number): Quad | undefined {
  const hull = hullOf(rowEnds(blob, width));
  const quad = quadAround(hull);
  if (!quad) return undefined;
  const { across, down } = sidesOf(quad);
  const isTile =
    areaOf(hull) > TILE.hull * areaOf(quad) &&
    blob.pixels.length > TILE.pixels * areaOf(quad) &&
    Math.max(across, down) < TILE.length * Math.min(across, down);
  if (!isTile) return undefined;
  const centre = centreOf(quad);
  return mapQuad(quad, (corner) => {
    const growth = 1 + (EDGE_WIDTH * Math.SQRT2) / distance(corner, centre);
    return { x: centre.x + (corner.x - centre.x) * growth, y: centre.y + (corner.y - centre.y) * growth };
  });
}

/** The outer corners of each row's first and last pixels, from top to bottom. */
function rowEnds({ pixels, top, bottom }: Blob, width: number): Point[] {
  const lefts = new Int32Array(bottom - top + 1).fill(width);
  const rights = new Int32Array(bottom - top + 1);
  for (let index = 0; index < pixels.length; index++) {
    const y = (pixels[index] / width) | 0;
    const x = pixels[index] - y * width;
    for (let line = y - top; line <= y - top + 1; line++) {
      if (x < lefts[line]) lefts[line] = x;
      if (x >= rights[line]) rights[line] = x + 1;
    }
  }
  const ends: Point[] = [];
  for (let line = 0; line < lefts.length; line++)
    ends.push({ x: lefts[line], y: top + line }, { x: rights[line], y: top + line });
  return ends;
}
