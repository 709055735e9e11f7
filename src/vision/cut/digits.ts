/** Finds the rows of a display's digits, and leaves a portal's marks out of them. */
import { around, type Box, heightOf, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf, maskAbove, middleColumnOf } from "../pixels/blobs.ts";
import { type Plane, spansAbove } from "../pixels/plane.ts";
import { type Arrangement, isRim, overlapOf, SMALLEST_BLOB } from "./arrangement.ts";

/** How far beyond the upright strokes the middle of a digit's bar can lie, in their height. A portal's marks lie farther. */
const BAR_REACH = 0.085;
/** A bar fills more of its box than this, and a triangle half. */
const BAR_FILL = 0.78;
/**
 * A triangle's lower half has a third of the ink of its upper half, and lies in the middle. These are the limits, the
 * second in its widths. It is also at most half as tall as a digit.
 */
const TRIANGLE = { mostBelow: 0.6, offCentre: 0.12, tallest: 0.5 };

const fillOf = (blob: Blob): number => blob.pixels.length / widthOf(blob) / heightOf(blob);

/** Whether a blob narrows to a point below, as a portal's marks do. */
export function isTriangle(blob: Blob, { width }: Plane): boolean {
  const halfway = (blob.top + blob.bottom - 1) / 2;
  const [upper, lower] = [-1, 1].map((side) =>
    blob.pixels.filter((at) => side * (Math.floor(at / width) - halfway) > 0),
  );
  const tip = middleColumnOf(lower, width);
  return (
    lower.length < TRIANGLE.mostBelow * upper.length &&
    Math.abs(tip - (blob.left + blob.right) / 2) < TRIANGLE.offCentre * widthOf(blob)
  );
}

/**
 * A portal's marks come close to the digits, and so do the pieces of a digit whose strokes do not join. The entry settles
 * which it is: it lies clear of the digits, or to their left. Without one, all that touches the digits belongs to them.
 */
export function digitsIn(ink: Plane, threshold: number): Arrangement {
  const all = blobsOf(maskAbove(ink.values, threshold), ink.width, SMALLEST_BLOB);
  const inside = all.filter((blob) => !isRim(ink, blob));
  const tallest = Math.max(...inside.map(heightOf));
  const triangles = all.filter(
    (blob) => heightOf(blob) < TRIANGLE.tallest * tallest && widthOf(blob) < tallest && isTriangle(blob, ink),
  );
  // On a low screen a mark can lie in the rim.
  const blobs = [...new Set([...inside, ...triangles])];
  const strokes = uprightStrokesIn(inside.filter((blob) => !triangles.includes(blob)));
  if (!strokes) return { blobs, bands: [] };
  const height = heightOf(strokes);
  const reach = BAR_REACH * height + 0.5;
  const core = around(
    blobs.filter(
      ({ top, bottom }) => top + bottom > 2 * (strokes.top - reach) && top + bottom < 2 * (strokes.bottom + reach),
    ),
  );
  const touches = (digits: Box, blob: Blob): boolean =>
    overlapOf(blob, { start: digits.top, end: digits.bottom }) >= -Math.max(2, 0.06 * height) &&
    (blob.left + blob.right) / 2 > digits.left &&
    blob.left < digits.right;
  const hasEntry = blobs.some(
    (blob) => blob.top + blob.bottom > 2 * core.bottom && widthOf(blob) > 0.25 * height && !touches(core, blob),
  );
  const hasTwoTriangles =
    triangles.some(({ top }) => top < core.top) && triangles.some(({ bottom }) => bottom > core.bottom);
  const pieces = blobs.filter((blob) =>
    hasTwoTriangles ? !triangles.includes(blob) : !hasEntry || fillOf(blob) > BAR_FILL,
  );
  const grown = (digits: Box): Box => around([digits, ...pieces.filter((blob) => touches(digits, blob))]);
  // In a pixel font, a bar can hang on the stroke by a piece of one pixel.
  const { top, bottom } = grown(grown(core));
  return { blobs, bands: [{ start: top, end: bottom }] };
}

/** They give the height of the digits, whether or not their segments touch. */
function uprightStrokesIn(blobs: readonly Blob[]): Box | undefined {
  const tallest = Math.max(...blobs.map(heightOf));
  const isUpright = (blob: Blob): boolean =>
    heightOf(blob) >= 0.28 * tallest && (heightOf(blob) > 0.6 * widthOf(blob) || heightOf(blob) > 0.7 * tallest);
  const upright = blobs.filter(isUpright);
  if (upright.length === 0) return undefined;
  const isInked = new Uint8Array(Math.max(...upright.map(({ bottom }) => bottom)));
  for (const { top, bottom } of upright) isInked.fill(1, top, bottom);
  const massOf = (row: Blob[]): number => row.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const rows = spansAbove(isInked, 0, Math.min(0.6 * tallest, 7)).map((span) =>
    upright.filter((blob) => overlapOf(blob, span) > 0),
  );
  return around(rows.sort((one, other) => massOf(other) - massOf(one))[0]);
}
