/** What a key is painted in. Shade and glare leave a paint's hue as it is, so that is what tells them apart. */
import type { KeyColour } from "../calculator/rules/key-kinds.ts";
import type { Look } from "./looks.ts";
import { type Colour, lumaOf } from "./pixels/picture.ts";
import { sum } from "./pixels/plane.ts";

/** Only furniture is red, yellow, green or teal. */
export type Paint = KeyColour | "red" | "yellow" | "green" | "teal" | "empty";

/** Each with the angle by which drawings may differ, in degrees. */
const HUES: [Paint, hue: number, spread: number][] = [
  ["red", 0, 9],
  ["orange", 24, 9],
  ["yellow", 50, 9],
  ["green", 108, 26],
  ["teal", 174, 16],
  ["blue", 213, 12],
  ["purple", 252, 13],
  ["deep-purple", 296, 18],
];
/** Below this saturation a colour is more likely grey than a paint, within about `spread`. */
const GREY = { saturation: 0.19, spread: 0.03 };
/** The brightness, in white light, that parts a dark grey from a light one. */
const DARK = { brightness: 128, spread: 18 };
/** Glare can make a dark key as light as an empty cell, and shade can do the opposite. */
const UNDER_OTHER_LIGHT = 0.1;

const step = (beyond: number): number => 1 / (1 + Math.exp(-beyond));

export function saturationOf(colour: Colour): number {
  return (Math.max(...colour) - Math.min(...colour)) / (Math.max(...colour) + 30);
}

function hueOf([red, green, blue]: Colour): number {
  const [most, range] = [Math.max(red, green, blue), Math.max(red, green, blue) - Math.min(red, green, blue) || 1];
  if (most === red) return (60 * (green - blue)) / range;
  return most === green ? 120 + (60 * (blue - red)) / range : 240 + (60 * (red - green)) / range;
}

/** The chance of each paint for a face's colour in white light, by a mixture model over the hue. */
export function paintsOf(face: Colour, look: Look): Record<Paint, number> {
  const isColoured = step((saturationOf(face) - GREY.saturation) / GREY.spread);
  const isDark = step((DARK.brightness - lumaOf(face)) / DARK.spread);
  const hue = hueOf(face);
  const likelihoods = HUES.map(([paint, usual, spread]) => {
    const apart = (((hue - usual + 540) % 360) - 180) / spread;
    // Student's t, whose long tails allow for a drawing that is far off.
    return (1 + apart ** 2 / 6) ** -4.5 * (paint === "deep-purple" ? 0.2 + isDark : 1);
  });
  const isArithmetic = look.hasDarkArithmetic ? isDark : 1 - isDark;
  const total = sum(likelihoods);
  const paints = {} as Record<Paint, number>;
  for (let at = 0; at < HUES.length; at++) paints[HUES[at][0]] = (isColoured * likelihoods[at]) / total;
  paints.grey = (1 - isColoured) * Math.max(UNDER_OTHER_LIGHT, isArithmetic);
  paints.empty = (1 - isColoured) * Math.max(UNDER_OTHER_LIGHT, 1 - isArithmetic);
  return paints;
}
