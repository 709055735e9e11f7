/**
 * Line tracing and inpainting. A crack in the glass comes in over a field's rim and runs on, as no print does. So each
 * thin line at the rim is traced across the field, and then painted over by interpolating between its two sides.
 */

import { box, inset, type Point } from "../geometry/shapes.ts";
import { TO_MIDDLE } from "../pixels/places.ts";
import { median, type Plane } from "../pixels/plane.ts";

/** A scratch has at least this contrast, and this share of the strongest ink. */
const FAINTEST = { contrast: 0.04, share: 0.2 };
const MOST_STARTS = 10;
/** In radians. A crack can slant by `atRim` as it comes in, and bend by `kink` where one straight piece ends. */
const TURN = { step: 0.05, atRim: 1.45, kink: 0.7 };
/** In pixels. */
const SCRATCH = { halfWidth: 3, longestGap: 2, shortestPiece: 10 };
/** In pixels, along a scratch and across it. Whole steps would miss some pixels of a slanted one. */
const ERASING_STEP = 0.5;

interface Piece extends Point {
  angle: number;
  length: number;
}

/** Changes the plane, and says whether it has erased anything. */
export function eraseScratches(ink: Plane, strongest: number, shortest: number): boolean {
  const level = Math.max(FAINTEST.contrast, FAINTEST.share * strongest);
  let hasErased = false;
  for (const start of startsOnRim(ink, level)) {
    if (valueAt(ink, start.x, start.y) < level) continue;
    const pieces: Piece[] = [];
    let piece = longestFrom(ink, start, TURN.atRim, level);
    for (
      ;
      piece.length >= SCRATCH.shortestPiece && pieces.length < 4;
      piece = longestFrom(ink, endOf(piece), TURN.kink, level)
    ) {
      pieces.push(piece);
    }
    const length = pieces.reduce((sum, { length }) => sum + length, 0);
    if (length >= shortest) for (const piece of pieces) hasErased = erase(ink, piece) || hasErased;
  }
  return hasErased;
}

function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? values[(y | 0) * width + (x | 0)] : 0;
}

/** The peaks of ink along the four sides, each with the direction that leads inward. */
function startsOnRim(ink: Plane, level: number): Piece[] {
  const { width, height } = ink;
  const { left, top, right, bottom } = inset(box(0, 0, width, height), TO_MIDDLE);
  const sides = [
    { x: left, y: top, angle: Math.PI / 2, length: width },
    { x: left, y: bottom, angle: -Math.PI / 2, length: width },
    { x: left, y: top, angle: 0, length: height },
    { x: right, y: top, angle: Math.PI, length: height },
  ];
  const starts = sides.flatMap((side, index) => {
    const [across, down] = index < 2 ? [1, 0] : [0, 1];
    const along = (step: number): number => valueAt(ink, side.x + step * across, side.y + step * down);
    const peaks: Piece[] = [];
    for (let step = 0; step < side.length; step++) {
      const here = along(step);
      if (here > level && here > along(step - 1) && here >= along(step + 1))
        peaks.push({ ...side, x: side.x + step * across, y: side.y + step * down });
    }
    return peaks;
  });
  const strengthOf = ({ x, y }: Point): number => valueAt(ink, x, y);
  return starts.sort((one, other) => strengthOf(other) - strengthOf(one)).slice(0, MOST_STARTS);
}

function endOf({ x, y, angle, length }: Piece): Piece {
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle), angle, length: 0 };
}

/** The longest straight run of ink within `spread` of a piece's direction. */
function longestFrom(ink: Plane, { x, y, angle: ahead }: Piece, spread: number, level: number): Piece {
  let best = { angle: ahead, length: 0, mass: 0 };
  for (let angle = ahead - spread; angle <= ahead + spread; angle += TURN.step) {
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    let [length, mass] = [0, 0];
    for (let step = 1; step - length <= SCRATCH.longestGap; step++) {
      const [u, v] = [x + step * across, y + step * down];
      const here = valueAt(ink, u, v);
      if (Math.max(here, valueAt(ink, u - down, v + across), valueAt(ink, u + down, v - across)) < level) continue;
      length = step;
      mass += Math.min(here, 2 * level);
    }
    if (mass > best.mass) best = { angle, length, mass };
  }
  return { x, y, angle: best.angle, length: best.length };
}

/** A stroke that crosses the scratch has ink on both its sides, and so stays. A piece with no thin part stays whole. */
function erase(ink: Plane, { x, y, angle, length }: Piece): boolean {
  const [across, down] = [Math.cos(angle), Math.sin(angle)];
  const { halfWidth } = SCRATCH;
  const beside = (step: number, off: number): [number, number] => [
    x + step * across - off * down,
    y + step * down + off * across,
  ];
  const steps = Array.from({ length: length / ERASING_STEP + 1 }, (_, at) => at * ERASING_STEP);
  const sides = steps.map((step) => [-halfWidth, halfWidth].map((off) => valueAt(ink, ...beside(step, off))));
  const middles = steps.map((step) => Math.max(...[-1, 0, 1].map((off) => valueAt(ink, ...beside(step, off)))));
  if (median(sides.map(([one, other]) => Math.max(one, other))) > 0.5 * median(middles)) return false;

  let hasErased = false;
  steps.forEach((step, index) => {
    const [one, other] = sides[index];
    for (let off = ERASING_STEP - halfWidth; off < halfWidth; off += ERASING_STEP) {
      const [u, v] = beside(step, off);
      if (valueAt(ink, u, v) === 0) continue;
      const at = (v | 0) * ink.width + (u | 0);
      ink.values[at] = Math.min(ink.values[at], one + ((other - one) * (off + halfWidth)) / (2 * halfWidth));
      hasErased ||= off === 0;
    }
  });
  return hasErased;
}
