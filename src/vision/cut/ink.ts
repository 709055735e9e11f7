/** Tells ink from the light that falls on it, with a top-hat filter: ink is whatever is narrow and stands out. */

import type { Box } from "../geometry/shapes.ts";
import { opened } from "../pixels/morphology.ts";
import type { Picture } from "../pixels/picture.ts";
import { middleOfPixel } from "../pixels/places.ts";
import { halved, innerBoxOf, lumaPlane, type Plane, quantile, rescale, usualOf, valuesIn } from "../pixels/plane.ts";
import { eraseScratches } from "./scratches.ts";

/** What is printed on a surface: 0 for none, and 1 for full ink. */
export interface Ink extends Plane {
  /** Of full ink against the surface, from 0 to 1. */
  contrast: number;
  /** How strong the ripples on the bare surface are, as a share of full ink. */
  noise: number;
  /** 1 if it is lighter than the surface, and -1 if darker. */
  sign: 1 | -1;
  /** The brightness with the print taken away, at half the size. */
  surface: Plane;
}

export interface InkSettings {
  shade: "light" | "dark" | "either";
  /** In pixels. Whatever is wider is light, or lies over the field. */
  widestStroke: number;
  /** As a share of the field's height. No stroke that starts at the rim is this long. */
  shortestScratch: number;
  /** The share of the field that its smallest print fills with full ink. */
  leastInk: number;
  /** Whether the print ends at the right side. A lone 1 can then lie wholly in the rim. */
  isRightAligned?: boolean;
}

/** Shares of full ink. A blurred minus is fainter than a digit. */
export const INKED = { surely: 0.42, faintly: 0.3, aboveClutter: 0.15, most: 0.74 };
/** Keeps the noise on a dark surface from passing for contrast. In levels of brightness. */
const BLACK_LEVEL = 30;
/** The shares of a field's width and height, along its sides, into which blur can carry what lies around it. */
const RIM = { across: 0.04, down: 0.08 };

export function inkOn(patch: Picture, settings: InkSettings): Ink {
  const { shade, widestStroke, shortestScratch, leastInk, isRightAligned } = settings;
  const ink = lumaPlane(patch);
  const { width, height, values } = ink;
  const small = halved(ink);
  const sign = shade === "light" || (shade === "either" && isLightOnDark(small)) ? 1 : -1;
  const surface = opened(small, Math.ceil(widestStroke / 4), sign);
  takeAwaySurface(ink, surface, sign);
  // Noise lifts the bare surface a little above 0.
  rescale(values, quantile(values, 0.4), 1);
  const printable = { ...withinRim(ink), ...(isRightAligned && { right: (1 - RIM.across / 3) * width }) };
  function strongest(): number {
    const inside = valuesIn(ink, printable);
    // A sample can step over a lone upright stroke in every row.
    return Math.max(0.01, quantile(inside, 1 - leastInk) || quantile(inside, 1 - leastInk, inside.length));
  }
  const withScratches = strongest();
  const full = eraseScratches(ink, withScratches, shortestScratch * height) ? strongest() : withScratches;
  rescale(values, 0, full);
  return {
    width,
    height,
    values,
    contrast: sign > 0 ? full / (1 + full) : full,
    noise: quantile(values, 0.65),
    sign,
    surface,
  };
}

function takeAwaySurface({ width, height, values }: Plane, surface: Plane, sign: 1 | -1): void {
  const usual = usualOf(surface.values);
  const scales = scalesFor(surface.values, usual, sign);
  for (let y = 0; y < height; y++) {
    const half = (y >> 1) * surface.width;
    takeAwayRow(values.subarray(y * width, (y + 1) * width), surface.values, scales, half);
  }
}

function scalesFor(surface: Float32Array, usual: number, sign: 1 | -1): Float32Array {
  const scales = new Float32Array(surface.length);
  for (let at = 0; at < scales.length; at++)
    scales[at] = sign > 0 ? gainOnLightInk(surface[at], usual) : -1 / (surface[at] + BLACK_LEVEL);
  return scales;
}

/** `half` is where the row begins in the two others, which have half its size. */
function takeAwayRow(row: Float32Array, surface: Float32Array, scales: Float32Array, half: number): void {
  for (let x = 0; x < row.length; x++) row[x] = (row[x] - surface[half + (x >> 1)]) * scales[half + (x >> 1)];
}

/** Shade dims light ink along with its surface. Glare lifts only the surface, and is made up for by half. */
function gainOnLightInk(here: number, usual: number): number {
  if (here <= usual) return 1 / (here + BLACK_LEVEL);
  const unveiled = Math.max(0.3, (255 - here) / (256 - usual));
  return 1 / Math.sqrt(unveiled) / (usual + BLACK_LEVEL);
}

/** Above this brightness, a key is more likely to have a dark label than a light one. */
const LIGHT_KEY = 175;
/** In shares of a key. */
const AROUND_LABEL = { across: 0.15, down: 0.25 };

function isLightOnDark(luma: Plane): boolean {
  const middle = valuesIn(luma, innerBoxOf(luma, AROUND_LABEL.across, AROUND_LABEL.down));
  const [darkest, usual, lightest] = [quantile(middle, 0.02), usualOf(luma.values), quantile(middle, 0.98)];
  return (lightest - usual) * (usual < LIGHT_KEY ? 2.5 : 1.2) > usual - darkest;
}

export function withinRim(plane: Plane): Box {
  return innerBoxOf(plane, RIM.across, RIM.down);
}

/** Whether a pixel is clear of the rim, and of the corners that a rounded key lacks. */
export function isWellInside({ width, height }: Plane, at: number): boolean {
  const { x, y } = middleOfPixel(at, width);
  const across = ((2 * x) / width - 1) / (1 - 2 * RIM.across);
  const down = ((2 * y) / height - 1) / (1 - 2 * RIM.down);
  return across * across * across * across + down * down * down * down < 1;
}
