/** What the search for a text and the search for a display's digits share. */
import type { Box } from "../geometry/shapes.ts";
import type { Blob } from "../pixels/blobs.ts";
import type { Plane, Span } from "../pixels/plane.ts";
import { isWellInside } from "./ink.ts";

/**
 * Which text is wanted: the label in the middle, the last line, the largest number, or the first or last group of
 * words on the lowest line.
 */
export type Layout = "label" | "last line" | "number" | "first words" | "last words";

export interface Arrangement {
  blobs: Blob[];
  /** The rows that the wanted lines take. */
  bands: Span[];
}

/** In pixels. */
export const SMALLEST_BLOB = 3;

/** What lies around a field shows along its rim, if the field was placed a little off. */
export function isRim(ink: Plane, blob: Blob): boolean {
  const touches = blob.left <= 1 || blob.top <= 1 || blob.right >= ink.width - 1 || blob.bottom >= ink.height - 1;
  if (!touches) return false;
  const inside = blob.pixels.reduce((count, at) => count + Number(isWellInside(ink, at)), 0);
  return inside < 0.25 * blob.pixels.length;
}

export function overlapOf({ top, bottom }: Box, { start, end }: Span): number {
  return Math.min(bottom, end) - Math.max(top, start);
}
