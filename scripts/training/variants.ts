/** Another line from the same ink, as if in another font. That costs far less than drawing another field. */
import { type Cut, FIELD_KINDS } from "../../src/vision/cut/cut.ts";
import { lineImage } from "../../src/vision/cut/line.ts";
import { around, type Box, box, heightOf, inset, middleOf } from "../../src/vision/geometry/shapes.ts";
import { emptyPlane, type Plane } from "../../src/vision/pixels/plane.ts";
import type { LineImage } from "../../src/vision/recogniser.ts";
import type { Random } from "../drawing/random.ts";

export function variantOf({ kind, ink, print }: Cut, random: Random): LineImage {
  const { between } = random;
  const lines = print.lines.map((line) => {
    const off = (share: number): number => between(-share, share) * heightOf(line);
    return box(line.left + off(0.12), line.top + off(0.06), line.right + off(0.12), line.bottom + off(0.06));
  });
  return lineImage(bent(ink, print.lines, random), lines, FIELD_KINDS[kind].widening * between(0.82, 1.24));
}

/** An elastic distortion: the signs lean, their waists move, their widths vary, and their strokes get bolder or lighter. */
function bent({ width, height, values }: Plane, lines: readonly Box[], { between }: Random): Plane {
  const [size, area] = [heightOf(lines[0]), around(lines)];
  const [lean, waist] = [between(-0.09, 0.09) / lines.length, between(-0.07, 0.07) * size];
  const [wavelength, phase, sway] = [between(1.5, 4) * size, between(0, 7), between(0, 0.03)];
  const [gain, weight] = [between(0.85, 1.2), between(-0.7, 0.7)];
  const ripples = Float32Array.from(
    { length: width },
    (_, x) => sway * wavelength * Math.sin((2 * Math.PI * x) / wavelength + phase),
  );
  const result = emptyPlane(width, height);
  const { left, top, right, bottom } = inset(area, -0.45 * size, -0.25 * size);
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
    const line = lines.find(({ top, bottom }) => y >= top && y < bottom);
    const bulge = line ? Math.sin((Math.PI * (y - line.top)) / heightOf(line)) : 0;
    const v = Math.max(0, Math.min(height - 1.001, y + waist * bulge));
    const shift = lean * (y - middleOf(area).y);
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
      const u = Math.max(0, Math.min(width - 1.001, x + shift + ripples[x]));
      const at = (v | 0) * width + (u | 0);
      const upper = values[at] + (u - (u | 0)) * (values[at + 1] - values[at]);
      const lower = values[at + width] + (u - (u | 0)) * (values[at + width + 1] - values[at + width]);
      const ink = upper + (v - (v | 0)) * (lower - upper);
      result.values[y * width + x] = gain * (ink + weight * ink * Math.max(0, 1 - ink));
    }
  }
  return result;
}
