import { type Point, type Quad, turn } from "./shapes.ts";

/**
 * The convex hull, clockwise, by Andrew's monotone chain. The points must be sorted from top to bottom and then from
 * left to right, as a blob's rows give them, so it takes linear time.
 */
export function hullOf(points: readonly Point[]): Point[] {
  function side(run: readonly Point[]): Point[] {
    const chain: Point[] = [];
    for (const point of run) {
      while (chain.length >= 2 && turn(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  }
  return [...side(points), ...side([...points].reverse())];
}

/**
 * A tight quadrilateral around a hull, by greedy edge removal: it drops the side whose neighbours, extended to meet, add
 * the least area, until four are left. So a rounded rectangle gets its sharp corners back, in any perspective.
 */
export function quadAround(hull: readonly Point[]): Quad | undefined {
  const corners = [...hull];
  while (corners.length > 4) {
    let best: { side: number; meeting: Point; added: number } | undefined;
    for (let side = 0; side < corners.length; side++) {
      const at = (offset: number): Point => corners[(side + offset + corners.length) % corners.length];
      const meeting = meetingOf(at(-1), at(0), at(2), at(1));
      const added = meeting ? turn(at(0), meeting, at(1)) : Number.POSITIVE_INFINITY;
      if (meeting && (!best || added < best.added)) best = { side, meeting, added };
    }
    if (!best) return undefined;
    corners[best.side] = best.meeting;
    corners.splice((best.side + 1) % corners.length, 1);
  }
  return corners.length === 4 ? [corners[0], corners[1], corners[2], corners[3]] : undefined;
}

/** Where the line from `a` on through `b` meets the one from `c` on through `d`, if they converge. */
function meetingOf(a: Point, b: Point, c: Point, d: Point): Point | undefined {
  const along = turn(a, c, d) / (turn(a, c, d) - turn(b, c, d));
  return along >= 1 && along < 1e6 ? { x: a.x + along * (b.x - a.x), y: a.y + along * (b.y - a.y) } : undefined;
}
