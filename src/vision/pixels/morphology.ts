import { emptyPlane, type Plane } from "./plane.ts";

/**
 * A morphological opening with a square: it takes away every peak that is narrower than twice `reach`, and leaves
 * slopes and steps. With a `sign` of -1 it is a closing, which fills valleys. The plane's edges go on for ever, so a
 * strip along an edge counts as wide. A step moves one pixel toward its low side, so that none of its flank is left over.
 */
export function opened(plane: Plane, reach: number, sign: 1 | -1): Plane {
  const eroded = lowestNearby(lowestNearby(plane, reach, sign, reach), reach, sign, reach);
  return lowestNearby(lowestNearby(eroded, reach + 1, -sign, -reach), reach + 1, -sign, -reach);
}

/**
 * The lowest value along each row within `reach`, or with a `sign` of -1 the highest. Each row grows by `growth` at both
 * ends, and becomes a column, so that two calls cover a square.
 */
function lowestNearby({ width, height, values }: Plane, reach: number, sign: number, growth: number): Plane {
  const length = width + 2 * growth;
  const result = emptyPlane(height, length);
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0, best = -1; x < length; x++) {
      const from = row + Math.max(0, Math.min(width - 1, x - growth - reach));
      const to = row + Math.max(0, Math.min(width - 1, x - growth + reach));
      if (best < from) {
        best = from;
        for (let at = from + 1; at < to; at++) if (sign * values[at] <= sign * values[best]) best = at;
      }
      if (sign * values[to] <= sign * values[best]) best = to;
      result.values[x * height + y] = values[best];
    }
  }
  return result;
}
