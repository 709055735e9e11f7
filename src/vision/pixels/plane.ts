import { type Box, box } from "../geometry/shapes.ts";
import { lumaFrom, type Picture } from "./picture.ts";
import { rounded, TO_MIDDLE } from "./places.ts";

/** One number for each pixel. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

/** The middle of a plane, without these shares of its width and height on each side. */
export function innerBoxOf({ width, height }: Plane, across: number, down = 0): Box {
  return { left: across * width, top: down * height, right: (1 - across) * width, bottom: (1 - down) * height };
}

export function emptyPlane(width: number, height: number): Plane {
  return { width, height, values: new Float32Array(width * height) };
}

/**
 * The value that a given share of the values lie below, to within a 256th of their range. It comes from a histogram of
 * `enough` of them, because sorting each field's pixels would take longer than reading them.
 */
export function quantile(values: Float32Array, share: number, enough = ENOUGH_VALUES): number {
  // An odd step seldom keeps to the same columns.
  const step = Math.floor(values.length / enough) | 1;
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < values.length; at += step) {
    if (values[at] < least) least = values[at];
    if (values[at] > most) most = values[at];
  }
  if (!(most > least)) return values[0] ?? 0;
  const scale = (COUNTS.length - 1) / (most - least);
  COUNTS.fill(0);
  for (let at = 0; at < values.length; at += step) COUNTS[rounded((values[at] - least) * scale)]++;
  let bin = 0;
  for (let below = COUNTS[0]; below < (share * values.length) / step && bin < COUNTS.length - 1; below += COUNTS[bin])
    bin++;
  return least + bin / scale;
}

/** Roughly their median. */
export const usualOf = (values: Float32Array): number => quantile(values, 0.5);

const ENOUGH_VALUES = 2000;
const COUNTS = new Int32Array(256);

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Not a number, if there are none. */
export function median(values: readonly number[]): number {
  return new Float64Array(values).sort()[values.length >> 1] ?? Number.NaN;
}

/** How far a sample may miss a fit and still take part in the next: a few times the median miss, or `least`. */
export function toleranceFor(samples: readonly { miss: number }[], least: number): number {
  const misses = Float32Array.from(samples.map(({ miss }) => miss));
  return Math.max(least, 2.5 * usualOf(misses));
}

/** A projection profile: the highest value in each row, or each column, of a box. */
export function profile({ width, values }: Plane, area: Box, along: "rows" | "columns"): Float32Array {
  const [left, top] = [Math.round(area.left) | 0, Math.round(area.top) | 0];
  const [across, down] = [(Math.round(area.right) - left) | 0, (Math.round(area.bottom) - top) | 0];
  const peaks = new Float32Array(Math.max(0, along === "rows" ? down : across));
  for (let at = 0; at < peaks.length; at++) {
    peaks[at] =
      along === "rows"
        ? peakOf(values, (top + at) * width + left, across, 1)
        : peakOf(values, top * width + left + at, down, width);
  }
  return peaks;
}

function peakOf(values: Float32Array, first: number, count: number, step: number): number {
  let peak = 0;
  for (let at = first; at < first + count * step; at += step) if (values[at] > peak) peak = values[at];
  return peak;
}

export interface Span {
  start: number;
  end: number;
}

/** The stretches above a threshold. Gaps up to `bridge` long do not end one. */
export function spansAbove(values: ArrayLike<number>, threshold: number, bridge = 0): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < values.length; at++) {
    if (values[at] <= threshold) continue;
    const last = spans.at(-1);
    if (last && at - last.end <= bridge) last.end = at + 1;
    else spans.push({ start: at, end: at + 1 });
  }
  return spans;
}

/** A box of a plane at another size. Beyond the plane's edges lies 0. */
export function resampled({ width, height, values }: Plane, area: Box, across: number, down: number): Plane {
  const columns = tapsFor(area.left, area.right, across);
  const result = emptyPlane(across, down);
  const line = new Float32Array(width);
  for (const [y, { first, weights }] of tapsFor(area.top, area.bottom, down).entries()) {
    line.fill(0);
    for (let row = Math.max(0, first); row < Math.min(height, first + weights.length); row++)
      addWeighted(line, values, row * width, weights[row - first]);
    for (let x = 0; x < across; x++)
      result.values[y * across + x] = weightedSum(line, columns[x].first, columns[x].weights);
  }
  return result;
}

function addWeighted(line: Float32Array, values: Float32Array, first: number, weight: number): void {
  for (let x = 0; x < line.length; x++) line[x] += weight * values[first + x];
}

function weightedSum(line: Float32Array, first: number, weights: readonly number[]): number {
  let sum = 0;
  for (let at = Math.max(0, first); at < Math.min(line.length, first + weights.length); at++)
    sum += weights[at - first] * line[at];
  return sum;
}

/** For each output pixel along one axis: the first input pixel that it draws on, and the weights from there. */
function tapsFor(start: number, end: number, count: number): { first: number; weights: number[] }[] {
  // An average over the output pixel when shrinking, which becomes linear interpolation when enlarging.
  const step = (end - start) / count;
  const reach = Math.max(1, step) / 2;
  return Array.from({ length: count }, (_, index) => {
    const centre = start + (index + TO_MIDDLE) * step;
    const first = Math.floor(centre - reach) | 0;
    const weights: number[] = [];
    for (let at = first; at < centre + reach; at++) {
      weights.push((Math.min(at + 1, centre + reach) - Math.max(at, centre - reach)) / (2 * reach));
    }
    return { first, weights };
  });
}

/** The whole pixels of a plane that are nearest to a box. */
export function pixelBoxOf({ width, height }: Plane, { left, top, right, bottom }: Box): Box {
  const within = (place: number, most: number): number => clamp(Math.round(place), 0, most) | 0;
  return box(within(left, width), within(top, height), within(right, width), within(bottom, height));
}

export function valuesIn(plane: Plane, area: Box): Float32Array {
  const { width, values } = plane;
  const { left, top, right, bottom } = pixelBoxOf(plane, area);
  const inside = new Float32Array(Math.max(0, right - left) * Math.max(0, bottom - top));
  for (let y = top, at = 0; y < bottom; y++) for (let x = left; x < right; x++) inside[at++] = values[y * width + x];
  return inside;
}

/** The brightness, which JPEG keeps at full resolution while it halves that of colour. */
export function lumaPlane({ width, height, data }: Picture): Plane {
  const plane = emptyPlane(width, height);
  for (let at = 0; at < width * height; at++) {
    plane.values[at] = lumaFrom(data[4 * at], data[4 * at + 1], data[4 * at + 2]);
  }
  return plane;
}

export function halved({ width, height, values }: Plane): Plane {
  const half = emptyPlane(Math.ceil(width / 2), Math.ceil(height / 2));
  for (let y = 0, at = 0; y < height; y += 2) {
    const upper = y * width;
    const lower = Math.min(y + 1, height - 1) * width;
    for (let x = 0; x < width; x += 2) {
      const next = Math.min(x + 1, width - 1);
      half.values[at++] = (values[upper + x] + values[upper + next] + values[lower + x] + values[lower + next]) / 4;
    }
  }
  return half;
}

/** In place. Whatever lies below `zero` becomes 0. */
export function rescale(values: Float32Array, zero: number, one: number): void {
  for (let at = 0; at < values.length; at++) values[at] = Math.max(0, values[at] - zero) / one;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function countAbove(values: Float32Array, level: number): number {
  let count = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > level) count++;
  return count;
}
