import type { Box } from "../geometry/shapes.ts";

/** Pixels that hang together. */
export interface Blob extends Box {
  /** Indexes into the mask. */
  pixels: Int32Array;
}

/**
 * Connected-component labelling by flood fill, with four neighbours, so that a thin diagonal edge still parts two tiles.
 * It returns the blobs of at least `smallest` non-zero pixels, and clears the mask.
 */
export function blobsOf(mask: Uint8Array, width: number, smallest: number): Blob[] {
  const blobs: Blob[] = [];
  const queue = new Int32Array(mask.length);
  let end = 0;
  function take(at: number): void {
    if (!mask[at]) return;
    mask[at] = 0;
    queue[end++] = at;
  }

  for (let seed = 0; seed < mask.length; seed++) {
    if (!mask[seed]) continue;
    const first = end;
    let [left, right, last] = [width, 0, seed];
    take(seed);
    for (let next = first; next < end; next++) {
      const at = queue[next];
      const x = at % width;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (at > last) last = at;
      if (x > 0) take(at - 1);
      if (x < width - 1) take(at + 1);
      if (at >= width) take(at - width);
      if (at + width < mask.length) take(at + width);
    }
    if (end - first < smallest) continue;
    const [top, bottom] = [Math.floor(seed / width), Math.floor(last / width) + 1];
    blobs.push({ left, top, right, bottom, pixels: queue.subarray(first, end) });
  }
  return blobs;
}

/** Some pixels with the box around them. */
export function blobOf(pixels: Int32Array, width: number): Blob {
  const blob = { left: width, top: Number.POSITIVE_INFINITY, right: 0, bottom: 0, pixels };
  for (const at of pixels) {
    const [x, y] = [at % width, Math.floor(at / width)];
    [blob.left, blob.right] = [Math.min(blob.left, x), Math.max(blob.right, x + 1)];
    [blob.top, blob.bottom] = [Math.min(blob.top, y), Math.max(blob.bottom, y + 1)];
  }
  return blob;
}

export function maskAbove(values: Float32Array, threshold: number): Uint8Array {
  const mask = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) if (values[at] > threshold) mask[at] = 1;
  return mask;
}

/** How far across the middle of some pixels lies. */
export function middleColumnOf(pixels: Int32Array, width: number): number {
  return pixels.reduce((sum, at) => sum + (at % width), 0) / pixels.length + 0.5;
}
