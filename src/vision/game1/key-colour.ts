import { type Box, cornersOf, inset } from "../geometry/shapes.ts";
import { type Colour, lumaOf } from "../pixels/picture.ts";
import type { View } from "../pixels/view.ts";
import { KEY_GAP } from "./layout.ts";

const BODY: Colour = [228, 220, 207];

const FACES = {
  grey: [70, 73, 76],
  purple: [138, 123, 216],
  orange: [236, 108, 21],
  "deep-purple": [92, 33, 93],
  red: [198, 46, 45],
  green: [72, 172, 46],
  teal: [36, 161, 157],
  yellow: [226, 188, 29],
} as const satisfies Record<string, Colour>;

export type FaceColour = keyof typeof FACES;

/** The colour of the calculator's body around a key: what stands for white in this light. */
export function bodyAround(view: View, key: Box): Colour | undefined {
  const corners = cornersOf(inset(key, -KEY_GAP.across / 2, -KEY_GAP.down / 2))
    .map((corner) => view.colourAt(corner))
    .filter((colour) => colour !== undefined)
    .sort((one, other) => lumaOf(other) - lumaOf(one));
  // The brightest may be glare, and the darkest blurred into the keys.
  return corners[1] ?? corners[0];
}

/** How much of each channel a face takes from the body's light. A colour cast leaves this as it is, and glare scales it. */
export function absorption(face: Colour, body: Colour): number[] {
  return face.map((channel, index) => 1 - channel / Math.max(1, body[index]));
}

/** How much colour a picture has kept, from 0 in greyscale to 1, judged by the red of CLR. */
export function saturationBy(clearKey: Colour, body: Colour): number {
  const spread = (taken: number[]): number => (Math.max(...taken) - Math.min(...taken)) / Math.max(0.01, ...taken);
  // A night filter or a camera takes some away without harm.
  return Math.min(1, spread(absorption(clearKey, body)) / spread(absorption(FACES.red, BODY)) / 0.8);
}

function faded(colour: Colour, saturation: number): Colour {
  const luma = lumaOf(colour);
  const [red, green, blue] = colour.map((channel) => luma + saturation * (channel - luma));
  return [red, green, blue];
}

/** The key colours, likeliest first, each with how far it misses. */
export function coloursLike(face: Colour, body: Colour, saturation = 1): { name: FaceColour; miss: number }[] {
  const seen = absorption(face, body);
  return (Object.keys(FACES) as FaceColour[])
    .map((name) => {
      const known = absorption(faded(FACES[name], saturation), faded(BODY, saturation));
      const along = known.reduce((sum, value, index) => sum + value * seen[index], 0) / Math.hypot(...known) ** 2;
      const strength = Math.max(0.25, Math.min(1.3, along));
      const miss = Math.hypot(...known.map((value, index) => seen[index] - strength * value));
      return { name, miss: miss / Math.min(1, strength) + 0.05 * Math.abs(1 - strength) };
    })
    .sort((one, other) => one.miss - other.miss);
}

/** An empty cell is the body's own colour, a fifth darker. */
export function looksEmpty(face: Colour, body: Colour): boolean {
  const seen = absorption(face, body);
  const [least, most] = [Math.min(...seen), Math.max(...seen)];
  return most > 0.08 && most < 0.36 && most - least < 0.12;
}
