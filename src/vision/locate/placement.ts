/** Makes a rough guess exact: it finds the screen's edges, corrects the perspective by them and the keys, and repeats. */

import { composed, type Homography, inverseOf, project, projectQuad } from "../geometry/homography.ts";
import { type Box, box, cornersOf, distance, middleOf, type Point, UNIT_BOX } from "../geometry/shapes.ts";
import { lumaOf, type Picture } from "../pixels/picture.ts";
import { countAbove, lumaPlane, median } from "../pixels/plane.ts";
import { View } from "../pixels/view.ts";
import { isMostlyOutside } from "../pixels/warp.ts";
import { CLOSE_UPS, keysUpClose } from "./close-up.ts";
import type { ScreenGuess } from "./guesses.ts";
import { type Lattice, latticeBelow, WHOLE_KEYPAD } from "./lattice.ts";
import { type Alignment, alongSides, inLine, rectification } from "./rectify.ts";
import { type Edges, edgesOf, REACH, shadesOf, wholeScreen } from "./screen.ts";
import { type Tile, withoutDuplicates } from "./tiles.ts";

/** A screen and a keypad in a straightened plane. Lengths are in widths of the screen. */
export interface Placement {
  toPicture: Homography;
  inverted: boolean;
  screen: Box;
  lattice: Lattice;
  blur: number;
  /** The tile that was taken for the screen, and all those among which the keys were sought. */
  tile: Tile;
  tiles: readonly Tile[];
}

/** Below this width of the screen in pixels, its keys' tiles are too rough for the perspective. */
const ROUGH_BELOW = 90;

/** `factor` is how far the picture was shrunk for the tiles. */
export function placementOf(
  picture: Picture,
  guess: ScreenGuess,
  found: readonly Tile[],
  factor: number,
): Placement | undefined {
  let { toPicture, screen, lattice } = guess;
  const viewOf = (inverted: boolean): View =>
    new View(picture, projectQuad(toPicture, cornersOf(UNIT_BOX)), { inverted, gains: [1, 1, 1] });
  const shades = shadesOf(viewOf(false), screen);
  if (!shades) return undefined;
  const isInverted = shades === "inverted";
  let tiles = found;
  if (
    factor > 1 &&
    distance(project(toPicture, { x: 0, y: 0 }), project(toPicture, { x: 1, y: 0 })) < ROUGH_BELOW * factor
  ) {
    tiles = withoutDuplicates([...keysUpClose(picture, toPicture, lattice, CLOSE_UPS.sharp), ...found]);
    lattice = latticeBelow(toPicture, guess.tile, tiles) ?? lattice;
  }
  let blur = 0;
  for (let round = 0; round < 3; round++) {
    const view = viewOf(isInverted);
    screen = wholeScreen(view, screen);
    const edges = edgesOf(view, screen);
    // While the perspective is rough, a counter's edge can be taken for the top of the screen.
    if (round === 0 && lattice.cells.filter(({ tile }) => tile?.isSquare).length > 3) edges.points.top = [];
    const correction = rectification([...alongEdges(edges), ...alongKeypad(lattice, inverseOf(toPicture))]);
    const corners = projectQuad(correction, cornersOf(screen));
    const medianAlong = (points: Point[], axis: "x" | "y", ...usual: Point[]): number =>
      median(
        (points.length > 2 ? points.map((point) => project(correction, point)) : usual).map((point) => point[axis]),
      );
    const { left, top, right, bottom } = edges.points;
    const [x, y] = [medianAlong(left, "x", corners[3]), medianAlong(bottom, "y", corners[3])];
    const width = medianAlong(right, "x", corners[2]) - x;
    toPicture = composed(composed(toPicture, inverseOf(correction)), [width, 0, x, 0, width, y, 0, 0, 1]);
    screen = box(0, (medianAlong(top, "y", corners[0]) - y) / width, 1, 0);
    const refitted = latticeBelow(toPicture, guess.tile, tiles);
    if (!refitted || !(screen.top < -0.1)) return undefined;
    [lattice, blur] = [refitted, edges.blur];
    if (round > 0 && [1, 3, 6, 7].every((term) => Math.abs(correction[term]) < 0.01)) break;
  }
  screen = withCutOffSides(viewOf(isInverted), screen, lattice);
  return { toPicture, inverted: isInverted, screen, lattice, blur, tile: guess.tile, tiles };
}

/** Looks again for the tiles that a keypad lacks. That also finds what lies over the keys, so only a whole keypad counts. */
export function withWholeKeypad(picture: Picture, placement: Placement): Placement {
  const { toPicture, lattice, tile, tiles } = placement;
  const closer = keysUpClose(picture, toPicture, lattice, CLOSE_UPS.smooth);
  const fuller = latticeBelow(toPicture, tile, withoutDuplicates([...closer, ...tiles]));
  const isBetter = fuller && fuller.found > lattice.found && fuller.found >= WHOLE_KEYPAD;
  return isBetter ? { ...placement, lattice: fuller } : placement;
}

/** The screen lies over the middle of the keypad. This is how far to the right of its own middle that is. */
function offsetFromKeypad(screen: Box, { cells, found }: Lattice): number {
  return found >= 7 ? middleOf(cells[1].box).x - middleOf(screen).x : 0;
}

/** The least that a screen is taken to go on, where the picture ends before its frame. */
const LEAST_CUT_OFF = 0.1;
/** A screen that is farther than this from the middle of a whole keypad ends at a shadow or a cover, and not at its frame. */
const MOST_OFF_CENTRE = 0.045;

/** The middle of the keypad tells how much of the screen is out of sight. */
function withCutOffSides(view: View, screen: Box, lattice: Lattice): Box {
  const middle = middleOf(lattice.cells[1].box).x;
  const offCentre = offsetFromKeypad(screen, lattice);
  const light = lumaOf(view.colourOf(screen) ?? [0, 0, 0]);
  // Where the picture ends within the frame, the frame's colour is repeated. Beyond a thin frame, the body's is.
  const isCutOff = (edge: number, reach: number): boolean => {
    const strips = [1, 0.6, 0.3].map((share) =>
      view.sample({ ...screen, left: edge + share * reach, right: edge + share * reach }, 1, 12, 1),
    );
    return isMostlyOutside(strips[0]) && strips.every((strip) => countAbove(lumaPlane(strip).values, 0.8 * light) > 2);
  };
  return {
    ...screen,
    left:
      offCentre < -MOST_OFF_CENTRE || isCutOff(screen.left, -REACH)
        ? Math.min(2 * middle - screen.right, -LEAST_CUT_OFF)
        : screen.left,
    right:
      offCentre > MOST_OFF_CENTRE || isCutOff(screen.right, REACH)
        ? Math.max(2 * middle - screen.left, 1 + LEAST_CUT_OFF)
        : screen.right,
  };
}

/** The points of one side can lie on several parallel lines, such as a shadow's. Most neighbours lie on the same one. */
function alongEdges({ points }: Edges): Alignment[] {
  return Object.entries(points).flatMap(([side, along]) => {
    const [axis, other] = side === "left" || side === "right" ? (["x", "y"] as const) : (["y", "x"] as const);
    const slopeOf = (from: Point, to: Point): number => (to[axis] - from[axis]) / (to[other] - from[other]);
    const slope = median(along.slice(1).map((to, at) => slopeOf(along[at], to)));
    const isOnOneLine = (from: Point, to: Point): boolean =>
      Math.abs((slopeOf(from, to) - slope) * (to[other] - from[other])) < 0.008;
    return along.flatMap((from, at) =>
      along
        .slice(at + 1)
        .filter((to) => isOnOneLine(from, to))
        .map((to): Alignment => ({ axis, from, to })),
    );
  });
}

/**
 * A square tile has its own sides to go by. Only round ones are compared along a row, and only in the first two columns:
 * in the first game an empty cell lies lower than a key, and in Calculator 2 so does the whole right column.
 */
function alongKeypad({ cells }: Lattice, toPlane: Homography): Alignment[] {
  return cells.flatMap(({ tile, box }, cell) => {
    if (!tile) return [];
    const column = cells.filter((other, at) => other.tile && at > cell && at % 3 === cell % 3);
    const beside = cell % 3 === 0 && !tile.isSquare && cells[cell + 1].tile ? [cells[cell + 1]] : [];
    return [
      ...beside.map((other) => inLine("y", box, other.box)),
      ...column.map((other) => inLine("x", box, other.box)),
      ...alongSides(tile, toPlane),
    ];
  });
}
