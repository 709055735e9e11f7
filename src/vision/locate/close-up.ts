/** A second search for the keys' tiles, in a straightened close-up of the keypad. */
import { composed, type Homography, projectQuad } from "../geometry/homography.ts";
import { around, cornersOf, heightOf, inset, UNIT_BOX, widthOf } from "../geometry/shapes.ts";
import type { Picture } from "../pixels/picture.ts";
import { View } from "../pixels/view.ts";
import type { Lattice } from "./lattice.ts";
import { findTiles, type Tile } from "./tiles.ts";

interface CloseUp {
  /** The screen's width in pixels. */
  pixels: number;
  grain: number;
  sensitivities: number[];
}

export const CLOSE_UPS = {
  /** For a calculator that is small in its picture. */
  sharp: { pixels: 130, grain: 2, sensitivities: [0.08] },
  /** Averaged, the stripes of moiré are fainter than a cell's outline. Glare leaves that faint too. */
  smooth: { pixels: 100, grain: 4, sensitivities: [0.08, 0.14, 0.045] },
} satisfies Record<string, CloseUp>;

/** Around the keypad, in steps from one key to the next. */
const MARGIN = 0.3;

export function keysUpClose(
  picture: Picture,
  toPicture: Homography,
  { cells, pitch }: Lattice,
  { pixels, grain, sensitivities }: CloseUp,
): Tile[] {
  const area = inset(around(cells.map(({ box }) => box)), -MARGIN * pitch.across, -MARGIN * pitch.down);
  const [width, height] = [widthOf(area), heightOf(area)].map((length) => Math.round(pixels * length));
  const toPlane = [widthOf(area) / width, 0, area.left, 0, heightOf(area) / height, area.top, 0, 0, 1];
  const shown = new View(picture, projectQuad(toPicture, cornersOf(UNIT_BOX))).sample(area, width, height, grain, true);
  return sensitivities.flatMap((sensitivity) => findTiles(shown, sensitivity, composed(toPicture, toPlane)));
}
