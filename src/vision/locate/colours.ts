/** The colours of a calculator's bare surfaces, and the light that they show. */
import { type Box, box, inset, middleOf } from "../geometry/shapes.ts";
import type { Look } from "../looks.ts";
import { type Colour, lumaOf } from "../pixels/picture.ts";
import type { View } from "../pixels/view.ts";
import type { Lattice } from "./lattice.ts";

/** A channel that needs more than this is gone, and only its noise would grow. */
export const MOST_GAIN = 4;

/** In shares of their brightness: how alike a screen's margins are in even light, and how dark its bar of goals is. */
const MARGINS = { alike: 0.9, bar: 0.7 };

/** Bold digits and the goals can fill half the screen. Its margins are bare, but shade may lie on one. */
export function glassColourOf(plane: View, screen: Box): Colour | undefined {
  const rim = inset(screen, 0.015);
  const areas = [inset(screen, 0.04), { ...rim, top: rim.bottom - 0.03 }, { ...rim, right: rim.left + 0.01 }];
  const [most, below, beside] = areas.map((area) => plane.colourOf(area));
  if (!most || !below || !beside) return most;
  const [darker, lighter] = [lumaOf(below), lumaOf(beside)].sort((one, other) => one - other);
  return darker > MARGINS.alike * lighter && lumaOf(most) < MARGINS.bar * darker ? below : most;
}

/** In steps between rows: how far the body shows above the keypad, and above the middle of a lower key. */
const GAP = { aboveKeypad: 0.06, aboveMiddle: 0.46 };

/** Between the corners of the keys, and above the first row. The brightest may be glare, and the darkest a shadow. */
export function bodyColourOf(plane: View, { cells, columns, pitch }: Lattice): Colour {
  const places = cells.slice(0, 9).map(({ box }, cell) => {
    const { x, y } = middleOf(box);
    if (cell < columns) return { x, y: box.top - GAP.aboveKeypad * pitch.down };
    const toNextKey = cell % columns < columns - 1 ? pitch.across : -pitch.across;
    return { x: x + toNextKey / 2, y: y - GAP.aboveMiddle * pitch.down };
  });
  const colours = places
    .map(({ x, y }) => plane.colourOf(inset(box(x, y, x, y), -0.005)))
    .filter((colour) => colour !== undefined);
  return colours.sort((one, other) => lumaOf(one) - lumaOf(other))[Math.floor(0.6 * colours.length)] ?? [128, 128, 128];
}

/**
 * White-patch balancing: the gain of each channel that gives a pale surface its usual hue. Neither that surface nor the
 * screen gets brighter than usual, or labels would clip.
 */
export function whiteBalance(body: Colour, glass: Colour, isDark: boolean, look: Look): Colour {
  const [measured, usual] = isDark ? [glass, look.screen] : [body, look.body];
  const dimming = Math.min(1, (1.08 * lumaOf(look.screen)) / lumaOf(glass) / (lumaOf(usual) / lumaOf(measured)));
  const gain = (channel: number): number => Math.min(MOST_GAIN, (dimming * usual[channel]) / measured[channel]);
  return [gain(0), gain(1), gain(2)];
}
