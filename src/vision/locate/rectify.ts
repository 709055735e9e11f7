/**
 * Rectification by vanishing points: whatever runs across or down on the calculator must do so in the straightened view.
 * That fixes two shears and the perspective. It leaves the proportions open, so no drawing's measures are needed.
 */
import { type Homography, project, projectQuad } from "../geometry/homography.ts";
import { LeastSquares } from "../geometry/least-squares.ts";
import type { Box, Point } from "../geometry/shapes.ts";
import { toleranceFor } from "../pixels/plane.ts";
import type { Tile } from "./tiles.ts";

/** Two points that should have the same value on one axis. */
export interface Alignment {
  axis: "x" | "y";
  from: Point;
  to: Point;
}

/** Two keys of one row or column, by the middles of their tops. */
export function inLine(axis: Alignment["axis"], one: Box, other: Box): Alignment {
  const topOf = ({ left, right, top }: Box): Point => ({ x: (left + right) / 2, y: top });
  return { axis, from: topOf(one), to: topOf(other) };
}

/** The sides of a tile, if it is square enough to show them. */
export function alongSides({ isSquare, quad }: Tile, toPlane: Homography): Alignment[] {
  const corners = isSquare ? projectQuad(toPlane, quad) : [];
  return corners.map((from, at) => {
    const to = corners[(at + 1) % 4];
    return { axis: Math.abs(from.x - to.x) < Math.abs(from.y - to.y) ? "x" : "y", from, to };
  });
}

const ROUNDS = 5;
/** In widths of the screen. A pair that misses by less is no outlier. */
const CLOSE_ENOUGH = 0.004;
/** Keeps the correction small where the alignments leave it open. */
const STIFFNESS = 0.0005;

/** The correction that best aligns the pairs, by iteratively reweighted least squares. */
export function rectification(alignments: readonly Alignment[]): Homography {
  let [shearX, shearY, tiltX, tiltY] = [0, 0, 0, 0];
  const correction = (): Homography => [1, shearX, 0, shearY, 1, 0, tiltX, tiltY, 1];
  for (let round = 0; round < ROUNDS; round++) {
    const now = correction();
    const rows = alignments.map(({ axis, from, to }) => {
      const [a, b] = [project(now, from), project(now, to)];
      const [aTerms, bTerms] = [termsOf(from, a[axis], axis), termsOf(to, b[axis], axis)];
      return {
        terms: aTerms.map((term, at) => term - bTerms[at]),
        gap: a[axis] - b[axis],
        miss: Math.abs(a[axis] - b[axis]),
      };
    });
    const tolerance = toleranceFor(rows, CLOSE_ENOUGH);
    const system = new LeastSquares(4);
    for (const { terms, gap, miss } of rows) {
      // At first the start itself may be the outlier.
      const weight = round === 0 ? 1 : 1 / (1 + (miss / tolerance) ** 2);
      system.add(
        terms.map((term) => weight * term),
        -weight * gap,
      );
    }
    for (let term = 0; term < 4; term++) system.restrain(term, STIFFNESS);
    const change = system.solve();
    [shearX, shearY, tiltX, tiltY] = [shearX + change[0], shearY + change[1], tiltX + change[2], tiltY + change[3]];
  }
  return correction();
}

/** How a point's corrected value on an axis changes with each of the four numbers. */
function termsOf({ x, y }: Point, corrected: number, axis: "x" | "y"): number[] {
  return [axis === "x" ? y : 0, axis === "y" ? x : 0, -corrected * x, -corrected * y];
}
