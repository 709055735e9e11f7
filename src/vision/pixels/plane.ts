import type { Box } from "../geometry/shapes.ts";

/** One number for each pixel. */
export interface Plane {
  width: number;
  height: number;
  values: Float32Array;
}

export function emptyPlane(width: number, height: number): Plane {
  return { width, height, values: new Float32Array(width * height) };
}

/** The value that a given share of the values lie below, to within a 256th of their range. */
export function quantile(values: Float32Array, share: number): number {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let at = 0; at < values.length; at++) {
    if (values[at] < least) least = values[at];
    if (values[at] > most) most = values[at];
  }
  if (!(most > least)) return values[0] ?? 0;
  const scale = (COUNTS.length - 1) / (most - least);
  COUNTS.fill(0);
  for (let at = 0; at < values.length; at++) COUNTS[((values[at] - least) * scale + 0.5) | 0]++;
  let bin = 0;
  for (let below = COUNTS[0]; below < share * values.length; below += COUNTS[bin]) bin++;
  return least + bin / scale;
}

const COUNTS = new Int32Array(256);

/** How far a sample may miss a fit and still take part in the next: a few times the median miss, or `least`. */
export function toleranceFor(samples: readonly { miss: number }[], least: number): number {
  const misses = Float32Array.from(samples.map(({ miss }) => miss));
  return Math.max(least, 2.5 * quantile(misses, 0.5));
}

/** The highest value in each row, or each column, of a box. */
export function profile({ width, values }: Plane, area: Box, along: "rows" | "columns"): Float32Array {
  const [left, top] = [Math.round(area.left), Math.round(area.top)];
  const [right, bottom] = [Math.round(area.right), Math.round(area.bottom)];
  const peaks = new Float32Array(Math.max(0, along === "rows" ? bottom - top : right - left));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const at = along === "rows" ? y - top : x - left;
      if (values[y * width + x] > peaks[at]) peaks[at] = values[y * width + x];
    }
  }
  return peaks;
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

export function mean(values: Float32Array): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** A box of a plane at another size. Beyond the plane's edges lies 0. */
export function resampled(plane: Plane, area: Box, width: number, height: number): Plane {
  const columns = tapsFor(area.left, (area.right - area.left) / width, width);
  const rows = tapsFor(area.top, (area.bottom - area.top) / height, height);
  return filtered(plane, columns, rows);
}

export function blurred(plane: Plane, sigmaAcross: number, sigmaDown = sigmaAcross): Plane {
  return filtered(plane, gaussianTaps(plane.width, sigmaAcross), gaussianTaps(plane.height, sigmaDown));
}

/** For each output pixel along one axis: the first input pixel that it draws on, and the weights from there. */
type Taps = { first: number; weights: number[] }[];

function tapsFor(start: number, step: number, count: number): Taps {
  // An average over the output pixel when shrinking, which becomes linear interpolation when enlarging.
  const reach = Math.max(1, step) / 2;
  return Array.from({ length: count }, (_, index) => {
    const centre = start + (index + 0.5) * step;
    const first = Math.floor(centre - reach) | 0;
    const weights: number[] = [];
    for (let at = first; at < centre + reach; at++) {
      weights.push((Math.min(at + 1, centre + reach) - Math.max(at, centre - reach)) / (2 * reach));
    }
    return { first, weights };
  });
}

function gaussianTaps(count: number, sigma: number): Taps {
  const radius = Math.ceil(2.5 * sigma);
  const bell = Array.from({ length: 2 * radius + 1 }, (_, index) =>
    Math.exp(-((index - radius) ** 2) / (2 * sigma ** 2)),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  return Array.from({ length: count }, (_, index) => ({ first: (index - radius) | 0, weights }));
}

function filtered({ width, height, values }: Plane, columns: Taps, rows: Taps): Plane {
  const result = emptyPlane(columns.length, rows.length);
  const line = new Float32Array(width);
  for (let y = 0; y < rows.length; y++) {
    const { first, weights } = rows[y];
    line.fill(0);
    for (let row = Math.max(0, first); row < Math.min(height, first + weights.length); row++) {
      const weight = weights[row - first];
      for (let x = 0; x < width; x++) line[x] += weight * values[row * width + x];
    }
    for (let x = 0; x < columns.length; x++) {
      const { first: left, weights: across } = columns[x];
      const end = Math.min(width, left + across.length) | 0;
      let sum = 0;
      for (let at = Math.max(0, left); at < end; at++) sum += across[at - left] * line[at];
      result.values[y * columns.length + x] = sum;
    }
  }
  return result;
}
