/** A field is one plain colour under smooth light. These maps say where it is not. */
import { type Colour, chromaOf, lumaFrom, type Picture } from "../pixels/picture.ts";
import { type Plane, quantile, rescale, type Span, usualOf } from "../pixels/plane.ts";
import type { Cut } from "./cut.ts";
import { isWellInside } from "./ink.ts";

/** For each pixel of the surface. At the rim, which blur mixes with what lies around, none is above 0. */
export interface Flaws {
  brighter: Float32Array;
  burntOut: Float32Array;
  darker: Float32Array;
  edge: Float32Array;
  tint: Float32Array;
}

/** The surface's usual brightness, that of glare on it, and its chroma. */
type Bare = Record<"usual" | "white" | "blue" | "red", number>;

const BLACK_LEVEL = 40;
const NOISE = 6;
/** Moiré has edges all over, and its steepest are about this many times the usual one. Only what is steeper counts. */
const RIPPLES = 1.4;

/** `colour` is the field's own, and `glare` the brightest that the picture can hold. */
export function flawsOf({ patch, ink: { surface } }: Cut, colour: Colour, glare: Colour): Flaws {
  const { width, height, values } = surface;
  const usual = usualOf(values);
  const [blue, red] = chromaOf(colour);
  const bare = { usual, white: Math.max(usual, Math.min(...glare)), blue, red };
  const [brighter, burntOut, darker, edge, tint] = [0, 1, 2, 3, 4].map(() => new Float32Array(values.length));
  const flaws = { brighter, burntOut, darker, edge, tint };
  for (let y = 1; y < height - 1; y++) {
    let x = 1;
    while (2 * x < width && !isWellInside(surface, y * width + x)) x++;
    const row = { start: y * width + x, end: (y + 1) * width - x };
    noteLight(flaws, surface, row, bare);
    noteTint(tint, patch, 2 * y * patch.width + 2 * x, row, bare);
  }
  rescale(edge, RIPPLES * quantile(edge, 0.6), 1);
  return flaws;
}

function noteLight(flaws: Flaws, { width, values }: Plane, { start, end }: Span, { usual, white }: Bare): void {
  for (let at = start; at < end; at++) {
    const here = values[at];
    flaws.brighter[at] = (here - usual) / (white - usual + BLACK_LEVEL);
    // On a pale surface, glare that is only a little brighter can already hide a whole sign.
    flaws.burntOut[at] = (here - usual) / (Math.min(255, white) - usual + NOISE);
    flaws.darker[at] = (usual - here) / (usual + BLACK_LEVEL);
    flaws.edge[at] =
      (Math.abs(values[at + 1] - values[at - 1]) + Math.abs(values[at + width] - values[at - width])) /
      (usual + BLACK_LEVEL);
  }
}

/** Shade, glare and print all take colour away. So only a colour off the way from the surface's own to grey counts. */
function noteTint(tint: Float32Array, { width, data }: Picture, pixel: number, { start, end }: Span, bare: Bare): void {
  const { usual, blue, red } = bare;
  const strength = Math.max(1, blue * blue + red * red);
  for (let at = start, one = 4 * pixel; at < end; at++, one += 8) {
    const other = one + 4 * width + 4;
    const r = (data[one] + data[other]) / 2;
    const b = (data[one + 2] + data[other + 2]) / 2;
    const luma = lumaFrom(r, (data[one + 1] + data[other + 1]) / 2, b);
    const least = Math.min(luma / (usual + 1), (256 - luma) / (256 - usual)) ** 2;
    const along = Math.max(least, Math.min(1.15, ((b - luma) * blue + (r - luma) * red) / strength));
    tint[at] = Math.sqrt((b - luma - along * blue) ** 2 + (r - luma - along * red) ** 2) / 100;
  }
}
