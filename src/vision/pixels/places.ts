/** Between whole pixels and places in a picture. The first pixel reaches from 0 to 1. */
import type { Point } from "../geometry/shapes.ts";

/** How far a pixel's middle lies from its edges. */
export const TO_MIDDLE = 0.5;

/** For a number that is not negative. In a loop over pixels, `Math.round` takes several times as long. */
export const rounded = (value: number): number => (value + TO_MIDDLE) | 0;

/** `at` counts the pixels row by row. */
export function middleOfPixel(at: number, width: number): Point {
  return { x: (at % width) + TO_MIDDLE, y: Math.floor(at / width) + TO_MIDDLE };
}
