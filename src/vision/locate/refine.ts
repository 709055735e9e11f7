import { inverted, onto, projectQuad } from "../geometry/homography.ts";
import { LeastSquares } from "../geometry/least-squares.ts";
import { box, cornersOf, isConvex, type Point, type Quad, UNIT_BOX } from "../geometry/shapes.ts";
import type { Picture } from "../pixels/picture.ts";
import { toleranceFor } from "../pixels/plane.ts";
import { View } from "../pixels/view.ts";
import type { Edge } from "./layout.ts";

/** How far to look for each edge in each round, in the calculator's widths. */
const REACHES = [0.06, 0.025];
const STEPS = 32;
/** In levels of brightness. */
const FAINTEST_EDGE = 10;

/**
 * Tiles are found in a shrunken picture, and glare or a finger can bend them. This looks for the layout's edges near
 * where an outline puts them, in the whole picture, and moves the outline to fit them.
 */
export function refine(picture: Picture, outline: Quad, edges: readonly Edge[]): Quad {
  return REACHES.reduce((current, reach) => {
    const view = new View(picture, current);
    const found = edges.flatMap((edge) => findEdge(view, edge, reach) ?? []);
    if (found.length < 12) return current;
    const refined = projectQuad(onto(current), projectQuad(inverted(correctionFor(found)), cornersOf(UNIT_BOX)));
    return isConvex(refined) ? refined : current;
  }, outline);
}

interface Sighting {
  edge: Edge;
  at: Point;
}

function findEdge(view: View, edge: Edge, reach: number): Sighting | undefined {
  const { x, y, axis, rising } = edge;
  // The calculator is about twice as high as it is wide.
  const span = axis === "x" ? reach : reach / 2;
  const area =
    axis === "x" ? box(x - span, y - 0.008, x + span, y + 0.008) : box(x - 0.016, y - span, x + 0.016, y + span);
  const line = view.brightnessAlong(area, axis, STEPS);
  if (!line) return undefined;
  const rises = line.slice(3).map((later, index) => (rising ? 1 : -1) * (later - line[index]));
  const steepest = Math.max(...rises);
  if (steepest < FAINTEST_EDGE) return undefined;
  // A sharp edge is equally steep for several steps.
  const first = rises.findIndex((rise) => rise > 0.85 * steepest);
  let last = first;
  while (rises[last + 1] > 0.85 * steepest) last++;
  return { edge, at: { x, y, [axis]: edge[axis] + (((first + last) / 2 + 2) / STEPS - 0.5) * 2 * span } };
}

/** The homography that takes each sighting onto its edge. An edge fixes one coordinate; strays are dropped in turns. */
function correctionFor(sightings: readonly Sighting[]): number[] {
  const rows = sightings.map(({ edge, at: { x, y } }) => {
    const wanted = edge[edge.axis];
    const terms = [...(edge.axis === "x" ? [x, y, 1, 0, 0, 0] : [0, 0, 0, x, y, 1]), -wanted * x, -wanted * y];
    // Solving for the change from no correction keeps it small where the edges leave it open.
    return { terms, value: wanted - (edge.axis === "x" ? x : y), miss: 0 };
  });
  let change: number[] = [];
  for (let round = 0; round < 4; round++) {
    const tolerance = toleranceFor(rows, 0.004);
    const system = new LeastSquares(8);
    for (const { terms, value, miss } of rows) if (miss <= tolerance) system.add(terms, value);
    for (let term = 0; term < 8; term++) system.restrain(term, 0.002);
    change = system.solve();
    for (const row of rows)
      row.miss = Math.abs(row.terms.reduce((sum, term, index) => sum + term * change[index], -row.value));
  }
  return [1, 0, 0, 0, 1, 0, 0, 0, 1].map((value, index) => value + (change[index] ?? 0));
}
