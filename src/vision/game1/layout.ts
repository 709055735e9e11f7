/**
 * Calculator: The Game, from the top of its bezel to the bottom of its keypad. The game stretches one drawing to
 * fit the screen, so on every phone and tablet these shares hold to about 0.005.
 */
import { type Box, box } from "../geometry/shapes.ts";
import { edgesOf, type Layout } from "../locate/layout.ts";

const BEZEL = box(0, 0, 1, 0.475);
const SCREEN = box(0.056, 0.088, 0.944, 0.411);
export const LEVEL_NUMBER = box(0.06, 0.012, 0.58, 0.074);
const SOLAR_PANEL = box(0.604, 0.021, 0.886, 0.066);
export const MOVES_BOX = box(0.336, 0.101, 0.602, 0.177);
export const GOAL_BOX = box(0.652, 0.101, 0.918, 0.177);
/** The screen below the boxes: the digits, and the portal's marks. */
export const DISPLAY = box(0.066, 0.187, 0.934, 0.375);
export const DIGITS_MIDDLE = 0.272;

export const CELLS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The left column holds hints and settings, and the top right CLR or OK. */
export const LEVEL_CELLS = [1, 4, 5, 7, 8];
export const CLEAR_CELL = 2;
export const MIDDLE_CELL = 4;

/** How far a key sinks when pressed, which is also the height of its side. An empty cell is drawn sunk. */
export const KEY_DEPTH = 0.02;
export const KEY_GAP = { across: 0.023, down: 0.014 };

/** A key with its side. */
export function cellBox(cell: number): Box {
  const left = (cell % 3) * 0.341;
  const top = 0.51 + Math.floor(cell / 3) * 0.168;
  return box(left, top, left + 0.318, top + 0.154);
}

function keyShapes(cell: number): Box[] {
  const whole = cellBox(cell);
  return [{ ...whole, bottom: whole.bottom - KEY_DEPTH }, { ...whole, top: whole.top + KEY_DEPTH }, whole];
}

export const LAYOUT: Layout = {
  game: 1,
  landmarks: [
    { shapes: [SCREEN], weight: 3 },
    ...CELLS.map((cell) => ({ shapes: keyShapes(cell), weight: 1 })),
    { shapes: [MOVES_BOX], weight: 1.2 },
    { shapes: [GOAL_BOX], weight: 1.2 },
    { shapes: [SOLAR_PANEL], weight: 0.5 },
  ],
  edges: [
    ...edgesOf(BEZEL, "dark", [0.2, 0.5, 0.8]),
    // A shadow lies along the top of the screen: its tile begins below that, and its edge above.
    ...edgesOf({ ...SCREEN, top: 0.081 }, "light", [0.2, 0.4, 0.6, 0.8]),
    // Only the top of a key moves when it is pressed.
    ...CELLS.flatMap((cell) => edgesOf(cellBox(cell), "dark").filter(({ axis, rising }) => axis === "x" || rising)),
  ],
  hasItsShades(view) {
    const bezels = [box(0.012, 0.1, 0.044, 0.4), box(0.956, 0.1, 0.988, 0.4), box(0.05, 0.425, 0.95, 0.46)];
    const lights = [box(0.05, 0.484, 0.95, 0.5), box(-0.03, 0.1, -0.012, 0.9), box(1.012, 0.1, 1.03, 0.9)];
    // One dark part and one light part are enough, since the frame or a finger may hide the others.
    return bezels.some((dark) => lights.some((light) => view.brightnessOf(dark) < 0.7 * view.brightnessOf(light)));
  },
  plausible: 5,
  certain: 11,
};
