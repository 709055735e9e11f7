/** What a game's parts cannot say about themselves. It has no place or size of a part: those are found in each picture. */
import type { Colour } from "./pixels/picture.ts";

export interface Look {
  /** The usual colours of two pale surfaces, by which the light is corrected. */
  body: Colour;
  screen: Colour;
  /** Whether arithmetic is dark and an empty cell light. Otherwise it is the other way round. */
  hasDarkArithmetic: boolean;
  /** Whether real pictures have shown which paint each kind of key has. */
  arePaintsKnown: boolean;
  /** What the key that clears is called. */
  clearLabel: string;
  /** Where that key usually lies, and a cell that holds something that is no key. */
  clearCell: number;
  padCell?: number;
  /**
   * A portal is a triangle above the exit's digit, and one below the entry's. In the makers' drawing they go by these
   * places, in widths of the screen. Left out if no real picture has shown a portal, and then any portal is doubted.
   */
  places?: { first: number; pitch: number };
}

export const LOOKS: Record<1 | 2, Look> = {
  1: {
    body: [228, 220, 207],
    screen: [165, 183, 162],
    hasDarkArithmetic: true,
    arePaintsKnown: true,
    clearLabel: "CLR",
    clearCell: 2,
    places: { first: 0.91, pitch: 0.154 },
  },
  2: {
    body: [78, 80, 92],
    screen: [214, 214, 214],
    hasDarkArithmetic: false,
    arePaintsKnown: false,
    clearLabel: "CLEAR",
    clearCell: 8,
    padCell: 2,
  },
};
