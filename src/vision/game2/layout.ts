/** Calculator 2, from the top of the screen to the bottom of its keypad, as the one real picture of it shows it. */
import { type Box, box } from "../geometry/shapes.ts";
import type { Layout } from "../locate/layout.ts";

const SCREEN = box(0.08, 0.121, 0.919, 0.449);
export const LEVEL_NUMBER = box(0.075, 0.064, 0.48, 0.102);
export const MOVES = box(0.52, 0.064, 0.925, 0.102);
export const GOALS_BAR = box(0.324, 0.135, 0.893, 0.2);
export const DISPLAY = box(0.095, 0.235, 0.908, 0.425);
const MENU = box(0.404, 0.482, 0.597, 0.51);

/** The faces of the nine keys. HINTS is at 0, the direction pad at 2, and CLEAR at 8. */
export const FACES: readonly Box[] = [
  box(0, 0.587, 0.326, 0.686),
  box(0.324, 0.587, 0.645, 0.686),
  box(0.645, 0.548, 1, 0.737),
  box(0, 0.732, 0.326, 0.831),
  box(0.324, 0.732, 0.645, 0.831),
  box(0.654, 0.761, 0.967, 0.848),
  box(0, 0.877, 0.326, 0.976),
  box(0.324, 0.877, 0.645, 0.976),
  box(0.657, 0.89, 0.967, 0.976),
];
export const LEVEL_CELLS = [1, 3, 4, 5, 6, 7];
const CLEAR_CELL = 8;

export const LAYOUT: Layout = {
  game: 2,
  landmarks: [
    { shapes: [SCREEN], weight: 3 },
    { shapes: [GOALS_BAR], weight: 1, loose: true },
    { shapes: [MENU], weight: 1, loose: true },
    ...[0, ...LEVEL_CELLS, CLEAR_CELL].map((cell) => ({ shapes: [FACES[cell]], weight: 1, loose: true })),
  ],
  edges: [],
  hasItsShades(view) {
    const screen = view.brightnessOf(DISPLAY);
    const body = view.brightnessOf(box(0.05, 0.553, 0.6, 0.575));
    return body < 0.65 * screen && view.brightnessOf(box(0.2, 0.06, 0.8, 0.1)) > 1.3 * body;
  },
  plausible: 7,
  certain: 9,
};
