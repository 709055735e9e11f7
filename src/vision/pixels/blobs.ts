import type { Box } from "../geometry/shapes.ts";
import { TO_MIDDLE } from "./places.ts";

/** Pixels that hang together. */
export interface Blob extends Box {
  /** Indexes into the mask. */
  pixels: Int32Array;
}

/**
 * Connected-component labelling by flood fill, with four neighbours, so that a thin diagonal edge still parts two tiles.
 * It returns the blobs of at least `smallest` pixels that are 1, and clears the mask.
 */
export function blobsOf(mask: Uint8Array, width: number, smallest: number): Blob[] {
  const blobs: Blob[] = [];
  const queue = new Int32Array(mask.length);
  for (let seed = mask.indexOf(1), first = 0; seed >= 0; seed = mask.indexOf(1, seed)) {
    const end = flood(mask, width, seed, queue, first);
    if (end - first >= smallest) blobs.push(blobOf(queue.subarray(first, end), width));
    first = end;
  }
  return blobs;
}

/** Moves the pixels that hang on `seed` from the mask to the queue, from `first` on, and returns where they end. */
function flood(mask: Uint8Array, width: number, seed: number, queue: Int32Array, first: number): number {
  let end = take(mask, seed, queue, first);
  for (let next = first; next < end; next++) {
    const at = queue[next];
    if (at % width > 0) end = take(mask, at - 1, queue, end);
    if (at % width < width - 1) end = take(mask, at + 1, queue, end);
    if (at >= width) end = take(mask, at - width, queue, end);
    if (at + width < mask.length) end = take(mask, at + width, queue, end);
  }
  return end;
}

function take(mask: Uint8Array, at: number, queue: Int32Array, end: number): number {
  if (!mask[at]) return end;
  mask[at] = 0;
  queue[end] = at;
  return end + 1;
}

/** Some pixels with the box around them. */
export function blobOf(pixels: Int32Array, width: number): Blob {
  let [left, right, first, last] = [width, 0, pixels[0], 0];
  for (let index = 0; index < pixels.length; index++) {
    const at = pixels[index];
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    first = Math.min(first, at);
    last = Math.max(last, at);
  }
  return { left, top: Math.floor(first / width), right, bottom: Math.floor(last / width) + 1, pixels };
}

export function maskAbove(values: Float32Array, threshold: number): Uint8Array {
  const mask = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) if (values[at] > threshold) mask[at] = 1;
  return mask;
}

/** How far across the middle of some pixels lies. */
export function middleColumnOf(pixels: Int32Array, width: number): number {
  return pixels.reduce((sum, at) => sum + (at % width), 0) / pixels.length + TO_MIDDLE;
}
