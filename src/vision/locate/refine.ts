import { inverted, onto, projectQuad } from "../geometry/homography.ts";
import { LeastSquares } from "../geometry/least-squares.ts";
import { box, cornersOf, isConvex, type Point, type Quad, UNIT_BOX } from "../geometry/shapes.ts";
import type { Edge } from "../looks/look.ts";
import type { Picture } from "../pixels/picture.ts";
import { median, toleranceFor } from "../pixels/plane.ts";
import { View } from "../straighten/view.ts";

/** How far to look for each edge in each round, in the calculator's widths. */
const REACHES = [0.06, 0.025];
const STEPS = 32;
/** The steps on either side of an edge that are compared. A thin line then counts for less than a true edge. */
const SIDE = 5;
/** In levels of brightness. */
const FAINTEST_EDGE = 10;
/** The lower this is, the more an edge counts for being dark. */
const DARK_BIAS = 150;
const FEWEST_EDGES = 12;
/** Half the length of edge that is looked at. */
const ALONG = 0.012;
/** An edge that misses by less than this is no stray. */
const CLOSE_ENOUGH = 0.004;
const STIFFNESS = 0.002;
/** The share of an edge's rise, at either end, that does not count toward its width. */
const TAIL = 0.15;

export interface Fit {
  /** The calculator's corners in the picture, from its own top left. */
  outline: Quad;
  /** The share of the look's edges that were found where it has them. */
  agreement: number;
  /** How wide a sharp edge has become, in the calculator's widths. */
  blur: number;
}

/**
 * Tiles are found in a shrunken picture, and glare or a finger can bend them. This looks for a look's edges near
 * where an outline puts them, in the whole picture, and moves the outline to fit them. Their width is the blur.
 */
export function refine(picture: Picture, rough: Quad, edges: readonly Edge[], isInverted: boolean): Fit {
  let outline = rough;
  let found: Sighting[] = [];
  for (const reach of REACHES) {
    const view = new View(picture, outline, { inverted: isInverted, gains: [1, 1, 1] });
    found = edges.flatMap((edge) => findEdge(view, edge, reach) ?? []);
    if (found.length < FEWEST_EDGES) continue;
    const moved = projectQuad(onto(outline), projectQuad(inverted(correctionFor(found)), cornersOf(UNIT_BOX)));
    if (isConvex(moved)) outline = moved;
  }
  // A shaken camera blurs in one direction only.
  const widths = ["x", "y"].map((axis) =>
    median(found.filter(({ edge }) => edge.axis === axis).map(({ width }) => width)),
  );
  const agreeing = found.filter(({ edge, at }) => Math.abs(at[edge.axis] - edge[edge.axis]) < 2 * CLOSE_ENOUGH);
  return { outline, agreement: agreeing.length / edges.length, blur: Math.max(0, ...widths.filter(Number.isFinite)) };
}

interface Sighting {
  edge: Edge;
  at: Point;
  width: number;
}

function findEdge(view: View, edge: Edge, reach: number): Sighting | undefined {
  const { x, y, axis, rising } = edge;
  const span = axis === "x" ? reach : reach / view.proportion;
  const [across, down] = axis === "x" ? [span, ALONG / view.proportion] : [ALONG, span];
  const seen = view.brightnessAlong(box(x - across, y - down, x + across, y + down), axis, STEPS, edge.inRed);
  if (!seen) return undefined;
  const sides = seen.map((_, step) => {
    let before = 0;
    let after = 0;
    for (let away = 0; away < SIDE; away++) {
      before += seen[step - 1 - away];
      after += seen[step + away];
    }
    return { rise: (after - before) / SIDE || 0, brightness: (after + before) / 2 / SIDE || 0 };
  });
  const direction = (rising ?? sides[STEPS / 2].rise > 0) ? 1 : -1;
  const rises = sides.map(({ rise }) => direction * rise);
  // Of two edges, the likelier is the nearer, and the one with the darker sides.
  const likelihoods = rises.map(
    (rise, step) => rise / (sides[step].brightness + DARK_BIAS) / (1 + (2 * (step / STEPS - 0.5)) ** 2),
  );
  const step = likelihoods.indexOf(Math.max(...likelihoods));
  const [before, peak, after] = rises.slice(step - 1, step + 2);
  if (!(peak >= FAINTEST_EDGE)) return undefined;
  // The top of a parabola through the three.
  const middle = step + Math.max(-1, Math.min(1, (after - before) / (4 * peak - 2 * (before + after)) || 0));
  const line = seen.map((brightness) => direction * brightness);
  return {
    edge,
    at: { x, y, [axis]: edge[axis] + (middle / STEPS - 0.5) * 2 * span },
    width: (stepsToRise(line, step) / STEPS) * 2 * reach,
  };
}

/** From the lowest value before the middle to the highest after it. A doubled edge has a landing, which counts. */
function stepsToRise(line: readonly number[], middle: number): number {
  const [low, high] = [Math.min(...line.slice(0, middle)), Math.max(...line.slice(middle))];
  const tail = TAIL * (high - low);
  let [from, to] = [middle - 1, middle];
  while (line[from] > low + tail) from--;
  while (line[to] < high - tail) to++;
  return to - from - 1;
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
    const tolerance = toleranceFor(rows, CLOSE_ENOUGH);
    const system = new LeastSquares(8);
    for (const { terms, value, miss } of rows) if (miss <= tolerance) system.add(terms, value);
    for (let term = 0; term < 8; term++) system.restrain(term, STIFFNESS);
    change = system.solve();
    for (const row of rows)
      row.miss = Math.abs(row.terms.reduce((sum, term, index) => sum + term * change[index], -row.value));
  }
  return [1, 0, 0, 0, 1, 0, 0, 0, 1].map((value, index) => value + (change[index] ?? 0));
}
