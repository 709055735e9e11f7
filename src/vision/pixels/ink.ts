import { LeastSquares } from "../geometry/least-squares.ts";
import type { Box } from "../geometry/shapes.ts";
import { type Colour, lumaOf } from "./picture.ts";
import { blurred, emptyPlane, type Plane, quantile, toleranceFor } from "./plane.ts";
import { medianColour, type Patch } from "./view.ts";

/** What is printed on a flat surface, apart from the light that falls on it. */
export interface Ink extends Plane {
  /** How far full ink is from the surface, in levels of brightness. The values are shares of it. */
  contrast: number;
  /** For each pixel, how far its colour is from the surface's, in any direction. */
  deviation: Float32Array;
  /** The brightest that the surface gets. */
  brightest: number;
}

const GRID = 24;

/** The surface is a quadratic in each channel, which can follow shade and glare but not a stroke or a finger's edge. */
export function inkOn(patch: Patch, shade: "light" | "dark"): Ink {
  const { width, height, data } = patch;
  const surface = fitSurface(patch);
  const sign = shade === "light" ? 1 : -1;
  const raw = emptyPlane(width, height);
  const deviation = new Float32Array(width * height);
  let brightest = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const v = y / height;
    const [red, green, blue] = surface.map((w) => [w[0] + v * (w[2] + v * w[5]), w[1] + v * w[4], w[3]]);
    for (let x = 0; x < width; x++, at++) {
      const u = x / width;
      const redder = data[at * 4] - (red[0] + u * (red[1] + u * red[2]));
      const greener = data[at * 4 + 1] - (green[0] + u * (green[1] + u * green[2]));
      const bluer = data[at * 4 + 2] - (blue[0] + u * (blue[1] + u * blue[2]));
      // Brightness, because JPEG keeps it at full resolution and colour at half.
      raw.values[at] = sign * (0.299 * redder + 0.587 * greener + 0.114 * bluer);
      deviation[at] = Math.max(Math.abs(redder), Math.abs(greener), Math.abs(bluer));
      if (data[at * 4 + 1] - greener > brightest) brightest = data[at * 4 + 1] - greener;
    }
  }
  const { values } = blurred(raw, 0.6);
  const contrast = Math.max(1, quantile(values, 0.995));
  for (let at = 0; at < values.length; at++) values[at] = Math.max(0, Math.min(1.2, values[at] / contrast));
  return { width, height, values, contrast, deviation, brightest };
}

/** The share of the surface, outside some boxes, that is neither itself nor noise: something lies over it. */
export function coveredShare({ width, height, deviation }: Ink, except: readonly Box[]): number {
  const kept = new Uint8Array(width * height).fill(1);
  for (const { left, top, right, bottom } of except) {
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
      kept.fill(0, y * width + Math.max(0, Math.floor(left)), y * width + Math.min(width, Math.ceil(right)));
    }
  }
  const deviations = new Float32Array(deviation.length);
  let count = 0;
  for (let at = 0; at < deviation.length; at++) if (kept[at]) deviations[count++] = deviation[at];
  const threshold = Math.max(28, Math.min(45, 4 * quantile(deviations.subarray(0, count), 0.5)));
  let covered = 0;
  for (let at = 0; at < count; at++) if (deviations[at] > threshold) covered++;
  return covered / deviation.length;
}

function fitSurface(patch: Patch): number[][] {
  const { width, height, data } = patch;
  const samples: { terms: number[]; colour: Colour; miss: number }[] = [];
  const median = lumaOf(medianColour(patch));
  for (let y = 1; y < height; y += Math.ceil(height / (GRID / 2))) {
    for (let x = 1; x < width; x += Math.ceil(width / GRID)) {
      const [u, v, at] = [x / width, y / height, (y * width + x) * 4];
      const colour: Colour = [data[at], data[at + 1], data[at + 2]];
      samples.push({ terms: [1, u, v, u * u, u * v, v * v], colour, miss: Math.abs(lumaOf(colour) - median) });
    }
  }

  function fit(channelOf: (colour: Colour) => number): number[] {
    const tolerance = toleranceFor(samples, 3);
    const system = new LeastSquares(6);
    for (const { terms, colour, miss } of samples) if (miss <= tolerance) system.add(terms, channelOf(colour));
    for (let term = 1; term < 6; term++) system.restrain(term, 0.02);
    return system.solve();
  }
  for (let round = 0; round < 3; round++) {
    const weights = fit(lumaOf);
    for (const sample of samples) {
      const fitted = sample.terms.reduce((sum, term, index) => sum + term * weights[index], 0);
      sample.miss = Math.abs(lumaOf(sample.colour) - fitted);
    }
  }
  return [0, 1, 2].map((channel) => fit((colour) => colour[channel]));
}
