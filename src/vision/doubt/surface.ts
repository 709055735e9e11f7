/** The worst of each flaw of a field's surface. */
import type { Flaws } from "../cut/flaws.ts";
import { type Box, box } from "../geometry/shapes.ts";
import { pixelBoxOf } from "../pixels/plane.ts";
import type { ScannedField } from "../scan.ts";
import type { Measures } from "./measures.ts";

/** A flaw counts from this many pixels of the surface on. */
const SMALLEST_FLAW = 6;

/** Within a box of the cut's pixels, or else all over it. */
export function measuresOfSurface(field: ScannedField, zone?: Box): Required<Pick<Measures, keyof Flaws>> {
  return {
    brighter: worstOf("brighter", field, zone),
    burntOut: worstOf("burntOut", field, zone),
    darker: worstOf("darker", field, zone),
    edge: worstOf("edge", field, zone),
    tint: worstOf("tint", field, zone),
  };
}

/** For a field that has no print to be near to. */
export function measuresOfWholeSurface(field: ScannedField): Measures {
  const surface = measuresOfSurface(field);
  return { edgeAnywhere: surface.edge, tintAnywhere: surface.tint, ...surface };
}

export function worstOf(
  flaw: keyof Flaws,
  { ink, flaws }: ScannedField,
  zone: Box = box(0, 0, ink.width, ink.height),
): number {
  const { width } = ink.surface;
  const atHalfSize = box(zone.left / 2, zone.top / 2, zone.right / 2, zone.bottom / 2);
  const { left, top, right, bottom } = pixelBoxOf(ink.surface, atHalfSize);
  const worst = new Float32Array(SMALLEST_FLAW);
  for (let y = top; y < bottom; y++) keepLargest(worst, flaws[flaw], y * width + left, y * width + right);
  return worst[0];
}

/** `largest` is in rising order. */
function keepLargest(largest: Float32Array, values: Float32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    if (values[at] <= largest[0]) continue;
    let place = 1;
    for (; place < largest.length && values[at] > largest[place]; place++) largest[place - 1] = largest[place];
    largest[place - 1] = values[at];
  }
}
