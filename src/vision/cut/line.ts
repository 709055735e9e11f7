import { type Box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import { type Plane, resampled } from "../pixels/plane.ts";
import type { LineImage } from "../recogniser.ts";

/** The model is trained on lines of this shape, so a change here calls for `npm run train`. */
export const LINE_HEIGHT = 24;
const INK_HEIGHT = 18;
/** How much of the ink is shown on both sides of the print. */
const PADDING = 5;
/** Bare paper at both ends. Tesseract pads each convolution with noise, which must not reach the print. */
const MARGIN = 3;
/** Wider than this is no text of the games, and would only keep the model busy. */
const WIDEST = 14 * INK_HEIGHT;

/** The lines of a print side by side and all at one size, as the model sees them. */
export function lineImage(ink: Plane, lines: readonly Box[], widening: number): LineImage {
  const rows = LINE_HEIGHT - 1;
  const pieces = lines.map((line) => {
    const scale = INK_HEIGHT / heightOf(line);
    const area = inset(line, -PADDING / scale, -(rows - INK_HEIGHT) / 2 / scale);
    return resampled(ink, area, Math.min(WIDEST, Math.round(widening * widthOf(area) * scale)), rows);
  });
  const width = pieces.reduce((sum, piece) => sum + piece.width, 2 * MARGIN);
  const data = new Uint8ClampedArray(width * LINE_HEIGHT).fill(255);
  const middle = LINE_HEIGHT / 2;
  for (let y = 0; y < rows; y++) {
    let at = (y < middle ? y : y + 1) * width + MARGIN;
    for (const piece of pieces) {
      for (let x = 0; x < piece.width; x++) data[at++] = 255 * (1 - piece.values[y * piece.width + x]);
    }
  }
  // Tesseract stretches the contrast by the ripples of the middle row, which would turn a watermark into print. So an
  // extra row goes there that is only black and white.
  for (let at = middle * width; at < (middle + 1) * width; at++)
    data[at] = data[at - width] + data[at + width] < 220 ? 0 : 255;
  return { width, height: LINE_HEIGHT, data };
}
