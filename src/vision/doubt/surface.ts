/** The worst of each flaw of a field's surface. */
import type { Flaws } from "../cut/flaws.ts";
import type { Box } from "../geometry/shapes.ts";
import { clamp } from "../pixels/plane.ts";
import type { ScannedField } from "../scan.ts";
import type { Measures } from "./measures.ts";

/** A flaw counts from this many pixels of the surface on. */
const SMALLEST_FLAW = 6;

/** Within a box of the cut's pixels. */
export function measuresOfSurface({ ink, flaws }: ScannedField, zone: Box): Required<Pick<Measures, keyof Flaws>> {
  const { width, height } = ink.surface;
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
