import { type Box, heightOf, widthOf } from "./shapes.ts";

/** Where the middle of the last digit's cell lies, and how far apart the cells are. */
export interface DigitPlaces {
  first: number;
  pitch: number;
}

/** The share of a cell that lies between two digits, unless they are seen to stand farther apart. */
const LEAST_GAP = 0.17;

/**
 * The display's cells, from the box around what is `shown`. The box must have one unit across and down. `gap` is the
 * space between two digits, if that is known. `spread` is how far the pitch may be off, as a share of it.
 */
export function placesOfDigits(digits: Box, shown: string, gap = 0): DigitPlaces & { spread: number } {
  const cells = Math.max(1, shown.length);
  const narrowEnds = [...(cells > 1 ? shown[0] : ""), shown.at(-1)].filter(
    (sign) => sign === "1" || sign === "-",
  ).length;
  // Ones alone say nothing of the cells' width.
  const isAllNarrow = /^[-1]{1,2}$/.test(shown);
  const filled = cells - 0.24 * narrowEnds;
  const byWidth = Math.max(widthOf(digits) / (filled - LEAST_GAP), (widthOf(digits) + gap) / filled);
  const pitch = isAllNarrow ? 0.85 * heightOf(digits) : byWidth;
  // Some fonts also give a 1 between other digits less room.
  const narrowInside = [...shown.slice(1, -1)].filter((sign) => sign === "1").length;
  const spread = isAllNarrow ? 0.22 : 0.02 + (0.1 + 0.12 * (narrowEnds + narrowInside)) / cells;
  return { first: digits.right - (shown.endsWith("1") ? 0.25 : 0.42) * pitch, pitch, spread };
}
