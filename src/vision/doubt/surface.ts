/** A field is one plain colour under smooth light. These measures say how far it is from that. */
import type { Cut } from "../cut/cut.ts";
import { isWellInside } from "../cut/ink.ts";
import type { Box } from "../geometry/shapes.ts";
import type { Parts } from "../locate/parts.ts";
import { chromaOf, medianColour } from "../pixels/picture.ts";
import { clamp, quantile } from "../pixels/plane.ts";
import type { Measures } from "./measures.ts";

/** For each pixel of the surface. At the rim, which blur mixes with what lies around, all are 0. */
interface Flaws {
  brighter: Float32Array;
  burntOut: Float32Array;
  darker: Float32Array;
  edge: Float32Array;
  tint: Float32Array;
}

const BLACK_LEVEL = 40;
const NOISE = 6;
/** A flaw counts from this many pixels of the surface on. */
const SMALLEST_FLAW = 6;

const flawsByCut = new WeakMap<Cut, Flaws>();

/** Within a box of the cut's pixels. */
export function measuresOfSurface(cut: Cut, zone: Box, parts: Parts): Required<Pick<Measures, keyof Flaws>> {
  const flaws = flawsByCut.get(cut) ?? flawsOf(cut, parts);
  flawsByCut.set(cut, flaws);
  const { width, height } = cut.ink.surface;
  const [left, right] = [zone.left, zone.right].map((x) => clamp(Math.round(x / 2), 0, width));
  const [top, bottom] = [zone.top, zone.bottom].map((y) => clamp(Math.round(y / 2), 0, height));
  function worstOf(values: Float32Array): number {
    const worst = new Float32Array(SMALLEST_FLAW);
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        if (values[at] <= worst[0]) continue;
        let place = 0;
        for (; values[at] > worst[place + 1]; place++) worst[place] = worst[place + 1];
        worst[place] = values[at];
      }
    }
    return worst[0];
  }
  return {
    brighter: worstOf(flaws.brighter),
    burntOut: worstOf(flaws.burntOut),
    darker: worstOf(flaws.darker),
    edge: worstOf(flaws.edge),
    tint: worstOf(flaws.tint),
  };
}

function flawsOf({ patch, ink: { surface } }: Cut, { view }: Parts): Flaws {
  const { width, height, values } = surface;
  const usual = quantile(values, 0.5);
  const white = Math.max(usual, Math.min(...view.white));
  const [blue, red] = chromaOf(medianColour(patch));
  const strength = Math.max(1, blue * blue + red * red);
  const [brighter, burntOut, darker, edge, tint] = [0, 1, 2, 3, 4].map(() => new Float32Array(values.length));
  const { data } = patch;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1, at = y * width + 1; x < width - 1; x++, at++) {
      if (!isWellInside(surface, at)) continue;
      const here = values[at];
      brighter[at] = (here - usual) / (white - usual + BLACK_LEVEL);
      // On a pale surface, glare that is only a little brighter can already hide a whole sign.
      burntOut[at] = (here - usual) / (Math.min(255, white) - usual + NOISE);
      darker[at] = (usual - here) / (usual + BLACK_LEVEL);
      edge[at] =
        (Math.abs(values[at + 1] - values[at - 1]) + Math.abs(values[at + width] - values[at - width])) /
        (usual + BLACK_LEVEL);

      // Shade, glare and print all take colour away. So only a colour off the way from the surface's own to grey counts.
      const one = 4 * (2 * y * patch.width + 2 * x);
      const other = one + 4 * patch.width + 4;
      const [r, b] = [(data[one] + data[other]) / 2, (data[one + 2] + data[other + 2]) / 2];
      const luma = 0.299 * r + 0.587 * ((data[one + 1] + data[other + 1]) / 2) + 0.114 * b;
      const least = Math.min(luma / (usual + 1), (256 - luma) / (256 - usual)) ** 2;
      const along = Math.max(least, Math.min(1.15, ((b - luma) * blue + (r - luma) * red) / strength));
      tint[at] = Math.sqrt((b - luma - along * blue) ** 2 + (r - luma - along * red) ** 2) / 100;
    }
  }
  return { brighter, burntOut, darker, edge, tint };
}
