import { type Box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import { type Plane, resampled } from "../pixels/plane.ts";
import type { LineImage } from "../recogniser.ts";

/** The model is trained on lines of this shape, so a change here calls for `npm run train`. */
export const LINE_HEIGHT = 24;
const INK_HEIGHT = 18;
const PADDING = 5;
/** Anything paler than this is no stroke. */
const RIPPLE = 180;
/** Wider than this is no text of the games, and would only keep the model busy. */
const WIDEST = 16 * INK_HEIGHT;

/** The lines of a print side by side and all at one size, as the model sees them. */
export function lineImage(ink: Plane, lines: readonly Box[]): LineImage {
  const pieces = lines.map((line) => {
    const scale = INK_HEIGHT / heightOf(line);
    const area = inset(line, -PADDING / scale, -(LINE_HEIGHT - INK_HEIGHT) / 2 / scale);
    return resampled(ink, area, Math.min(WIDEST, Math.round(widthOf(area) * scale)), LINE_HEIGHT);
  });
  const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
  const data = new Uint8ClampedArray(width * LINE_HEIGHT);
  let at = 0;
  for (let y = 0; y < LINE_HEIGHT; y++) {
    for (const piece of pieces) {
      for (let x = 0; x < piece.width; x++) data[at++] = 255 * (1 - piece.values[y * piece.width + x]);
    }
  }
  // Tesseract stretches the contrast between the ripples of the middle row, which would turn moiré into print.
  const middle = data.subarray((LINE_HEIGHT / 2) * width, (LINE_HEIGHT / 2 + 1) * width);
  middle.set(middle.map((value) => (value > RIPPLE ? 255 : value)));
  return { width, height: LINE_HEIGHT, data };
}
