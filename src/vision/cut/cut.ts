/** The second stage: a field of the calculator, as a line for the model to read. */
import { type Box, heightOf, inset, sidesOf, widthOf } from "../geometry/shapes.ts";
import type { View } from "../pixels/view.ts";
import type { Patch } from "../pixels/warp.ts";
import type { LineImage } from "../recogniser.ts";
import type { Layout } from "./arrangement.ts";
import { type Ink, type InkSettings, inkOn } from "./ink.ts";
import { lineImage } from "./line.ts";
import { findPrint, type Print } from "./print.ts";

export interface FieldSettings extends InkSettings {
  layout: Layout;
  /** How many pixels the field is cut out with. */
  pixels: number;
  /** The shares of its width and height that are left out on each side. */
  margin: [across: number, down: number];
  /** Below this contrast there is only noise, moiré, or a display's unlit segments. */
  faintest: number;
  /** How much its line is stretched. A narrow sign, above all a display's 1, would leave the model too few columns. */
  widening: number;
  /** Whether a caption, in any language, may stand before its number. */
  hasCaption?: boolean;
}

const USUAL_SETTINGS = { widestStroke: 12, shortestScratch: 0.6, leastInk: 0.004, faintest: 0.08, widening: 1.2 };
const HEADING = {
  ...USUAL_SETTINGS,
  widestStroke: 8,
  shortestScratch: 2,
  pixels: 12_000,
  margin: [0, 0],
  hasCaption: true,
} satisfies Partial<FieldSettings>;

/** Faint ink is moiré, and no print, if the whole surface has nearly as much of it. */
const RIPPLES = { contrast: 0.22, share: 0.15 };

export const FIELD_KINDS = {
  key: { ...USUAL_SETTINGS, shade: "either", layout: "label", pixels: 9000, margin: [0.015, 0.08] },
  counter: {
    ...USUAL_SETTINGS,
    shade: "light",
    layout: "last line",
    pixels: 9000,
    margin: [0.015, 0.04],
    hasCaption: true,
  },
  chip: { ...USUAL_SETTINGS, shade: "dark", layout: "label", pixels: 4000, margin: [0.03, 0.06], shortestScratch: 1.1 },
  display: {
    shade: "dark",
    layout: "number",
    pixels: 22_000,
    margin: [0.012, 0.015],
    widestStroke: 22,
    shortestScratch: 0.9,
    leastInk: 0.002,
    isRightAligned: true,
    faintest: 0.2,
    widening: 1.4,
  },
  /** The level's number in the first game, on the dark frame. Something else may stand at its other end. */
  frame: { ...HEADING, shade: "light", layout: "first words", pixels: 18_000 },
  /** The level's number and the moves in Calculator 2. */
  leftHeading: { ...HEADING, shade: "dark", layout: "first words" },
  rightHeading: { ...HEADING, shade: "dark", layout: "last words" },
  /** Plain text anywhere, in a field that fits it closely. */
  phrase: { ...HEADING, shade: "either", layout: "label", pixels: 6000, widestStroke: 14 },
} satisfies Record<string, FieldSettings>;

export type FieldKind = keyof typeof FIELD_KINDS;

export interface Cut {
  kind: FieldKind;
  /** Where the patch lies in the view. */
  area: Box;
  patch: Patch;
  /** How many of the picture's pixels lie across one of the patch's. */
  detail: number;
  ink: Ink;
  print: Print;
  /** Left out if nothing is printed. */
  line?: LineImage;
}

export function cutOut(view: View, kind: FieldKind, field: Box): Cut {
  const settings: FieldSettings = FIELD_KINDS[kind];
  const area = inset(field, settings.margin[0] * widthOf(field), settings.margin[1] * heightOf(field));
  const patch = view.patch(area, Math.max(16, Math.round(Math.sqrt(settings.pixels * view.aspectOf(area)))));
  const { across, down } = sidesOf(view.placeOf(area));
  const detail = Math.min(across / patch.width, down / patch.height);
  const ink = inkOn(patch, settings);
  const isBare = ink.contrast < settings.faintest || (ink.contrast < RIPPLES.contrast && ink.noise > RIPPLES.share);
  const print = isBare ? { lines: [], others: [] } : findPrint(ink, settings.layout);
  return {
    kind,
    area,
    patch,
    detail,
    ink,
    print,
    line: print.lines.length > 0 ? lineImage(ink, print.lines, settings.widening) : undefined,
  };
}
