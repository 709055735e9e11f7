/**
 * Resamples a picture through a homography, by inverse mapping with bilinear interpolation and supersampling. Much of a
 * reading's time is spent here, so two channels at a time are added and multiplied within one 32-bit word.
 * Each loop has a small function of its own, which the JavaScript engine optimises soon enough for the first picture.
 */

import type { Homography } from "../geometry/homography.ts";
import { type Colour, GREEN, type Picture, RED_AND_BLUE, wordsOf } from "./picture.ts";
import { rounded, TO_MIDDLE } from "./places.ts";

/** A straightened part of a picture. */
export interface Patch extends Picture {
  /** The share of it that lies outside the picture, where the edge is repeated. */
  outside: number;
}

export const isMostlyOutside = ({ outside }: Patch): boolean => outside > 0.5;

/** Undoes the light in a picture: each channel is inverted if need be, and then multiplied. */
export interface Light {
  inverted: boolean;
  gains: Colour;
}

interface Sampling {
  width: number;
  height: number;
  /** The samples along each side of a pixel. */
  grain: number;
  /** Whether samples lie so far apart that the nearest pixel will do. */
  far: boolean;
}

/** `toPicture` takes a sample's column and row to its place in the picture. */
export function warped(
  picture: Picture,
  toPicture: Homography,
  { width, height, grain, far }: Sampling,
  light: Light,
): Patch {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const row = new Int32Array(width * grain);
  const [redAndBlue, green] = [new Int32Array(width), new Int32Array(width)];
  const gains = Float64Array.from(light.gains, (gain) => gain / (grain * grain));
  const source = wordsOf(picture);
  let outside = 0;
  for (let y = 0; y < height; y++) {
    for (let down = 0; down < grain; down++) {
      outside += sampleRow(source, picture.width, picture.height, toPicture, y * grain + down, far, row);
      addRow(row, grain, light.inverted ? -1 : 0, redAndBlue, green);
    }
    storeRow(redAndBlue, green, gains, data, 4 * y * width);
  }
  return { width, height, data, outside: outside / (width * height * grain * grain) };
}

/** A sample stays a little before the last pixel, so that it has a next one to be blended with. */
const LAST_PIXEL = 1.001;

/** Fills `row` with pixels' words, and returns how many of them lie outside the picture. */
function sampleRow(
  source: Int32Array,
  columns: number,
  rows: number,
  h: Homography,
  y: number,
  far: boolean,
  row: Int32Array,
): number {
  const lastU = columns - LAST_PIXEL;
  const lastV = rows - LAST_PIXEL;
  let across = h[1] * y + h[2];
  let down = h[4] * y + h[5];
  let depth = h[7] * y + h[8];
  let outside = 0;
  for (let x = 0; x < row.length; x++, across += h[0], down += h[3], depth += h[6]) {
    const scale = 1 / depth;
    let u = across * scale - TO_MIDDLE;
    let v = down * scale - TO_MIDDLE;
    if (!(u >= 0 && v >= 0 && u <= lastU && v <= lastV)) {
      if (!(u >= -1 && v >= -1 && u <= columns && v <= rows)) outside++;
      u = u > 0 ? Math.min(lastU, u) : 0;
      v = v > 0 ? Math.min(lastV, v) : 0;
    }
    if (far) row[x] = source[rounded(v) * columns + rounded(u)];
    else {
      const at = (v | 0) * columns + (u | 0);
      const east = ((u * 256) | 0) & 255;
      const upper = mixed(source[at], source[at + 1], east);
      row[x] = mixed(upper, mixed(source[at + columns], source[at + columns + 1], east), ((v * 256) | 0) & 255);
    }
  }
  return outside;
}

function addRow(row: Int32Array, grain: number, flip: number, redAndBlue: Int32Array, green: Int32Array): void {
  for (let x = 0, at = 0; x < green.length; x++) {
    let outer = redAndBlue[x];
    let middle = green[x];
    for (let count = 0; count < grain; count++, at++) {
      const word = row[at] ^ flip;
      outer = (outer + (word & RED_AND_BLUE)) | 0;
      middle = (middle + (word & GREEN)) | 0;
    }
    redAndBlue[x] = outer;
    green[x] = middle;
  }
}

/** It also clears the sums for the next row. */
function storeRow(
  redAndBlue: Int32Array,
  green: Int32Array,
  gains: Float64Array,
  data: Uint8ClampedArray,
  first: number,
): void {
  const redGain = gains[0];
  const greenGain = gains[1];
  const blueGain = gains[2];
  for (let x = 0, out = first; x < green.length; x++, out += 4) {
    const outer = redAndBlue[x];
    data[out + 1] = (green[x] >> 8) * greenGain;
    data[out] = (outer & 0xffff) * redGain;
    data[out + 2] = (outer >> 16) * blueGain;
  }
  redAndBlue.fill(0);
  green.fill(0);
}

/** Two pixels' words, with so many 256ths of the second. */
function mixed(one: number, other: number, part: number): number {
  const redAndBlue = Math.imul(one & RED_AND_BLUE, 256 - part) + Math.imul(other & RED_AND_BLUE, part) + 0x800080;
  const green = (one & GREEN) * (256 - part) + (other & GREEN) * part + 0x8000;
  return ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN);
}
