/**
 * A spot of light on a digit leaves no trace on the surface if it has the colour of the ground, or of the ink. But print
 * has sharp edges and strokes of one width, and the spot has neither.
 */

import type { Cut } from "../cut/cut.ts";
import { INKED } from "../cut/ink.ts";
import type { Box } from "../geometry/shapes.ts";
import { TO_MIDDLE } from "../pixels/places.ts";
import type { Plane } from "../pixels/plane.ts";

/** Haze is ink between these strengths that changes by less than `step` across a pixel. */
const HAZE = { faintest: 0.2, strongest: 0.85, step: 0.15 };
/** As a share of the full ink. Clean print has far less. */
const MOST_HAZE = 0.05;
/** In widths of the mean stroke. Clean print seldom passes 2, but the slash of a zero brings it near this. */
const WIDEST_BLOT = 2.6;

export const hasSpot = ({ ink, print }: Cut): boolean =>
  print.lines.some((line) => {
    const pixels = pixelsInside(ink, line);
    return isHazy(ink, pixels) || isBlotted(ink, pixels);
  });

/** Row by row, but for those at the field's edge, which lack a neighbour. */
function pixelsInside({ width, height }: Plane, { left, top, right, bottom }: Box): number[] {
  const pixels: number[] = [];
  for (let y = Math.max(1, top); y < Math.min(height - 1, bottom); y++)
    for (let x = Math.max(1, left); x < Math.min(width - 1, right); x++) pixels.push(y * width + x);
  return pixels;
}

function isHazy({ width, values }: Plane, pixels: readonly number[]): boolean {
  let [full, hazy] = [0, 0];
  for (const at of pixels) {
    const step = Math.abs(values[at + 1] - values[at - 1]) + Math.abs(values[at + width] - values[at - width]);
    if (values[at] >= HAZE.strongest) full++;
    else if (values[at] > HAZE.faintest && step < HAZE.step) hazy++;
  }
  return hazy > MOST_HAZE * full;
}

/** Compares the largest disc that fits into the ink, from a chamfer distance transform, with twice its area over its outline. */
function isBlotted({ width, values }: Plane, pixels: readonly number[]): boolean {
  const isInk = (at: number): boolean => values[at] > INKED.surely;
  const inked = pixels.filter(isInk);
  const depths = new Float32Array(values.length);
  const depthFrom = (at: number, side: 1 | -1): number =>
    Math.min(
      1 + Math.min(depths[at + side], depths[at + side * width]),
      Math.SQRT2 + Math.min(depths[at + side * width - 1], depths[at + side * width + 1]),
    );
  const sides = [-1, 1, -width, width];
  let [outline, radius] = [0, 0];
  for (const at of inked) {
    depths[at] = depthFrom(at, -1);
    for (const side of sides) if (!isInk(at + side)) outline++;
  }
  for (const at of inked.reverse()) {
    depths[at] = Math.min(depths[at], depthFrom(at, 1));
    radius = Math.max(radius, depths[at]);
  }
  // A depth reaches to the middle of the first bare pixel, which would make a hairline seem blotted.
  return (radius - TO_MIDDLE) * outline > WIDEST_BLOT * inked.length;
}
