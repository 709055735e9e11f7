/**
 * A spot of light on a digit leaves no trace on the surface if it has the colour of the ground, or of the ink. But print
 * has sharp edges, and the spot has none.
 */
import type { Cut } from "../cut/cut.ts";

/** Haze is ink between these strengths that changes by less than `step` across a pixel. */
const HAZE = { faintest: 0.2, strongest: 0.85, step: 0.15 };
/** As a share of the full ink. Clean print has far less. */
const MOST_HAZE = 0.05;

export function isHazy({ ink, print }: Cut): boolean {
  const { width, values } = ink;
  let [full, hazy] = [0, 0];
  for (const { left, top, right, bottom } of print.lines) {
    for (let y = top + 1; y < bottom - 1; y++) {
      for (let at = y * width + left + 1; at < y * width + right - 1; at++) {
        const step = Math.abs(values[at + 1] - values[at - 1]) + Math.abs(values[at + width] - values[at - width]);
        if (values[at] >= HAZE.strongest) full++;
        else if (values[at] > HAZE.faintest && step < HAZE.step) hazy++;
      }
    }
  }
  return hazy > MOST_HAZE * full;
}
