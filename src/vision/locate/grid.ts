/**
 * Finds a keypad by its keys alone: tiles of one size, in any number of rows and columns. In its plane the keypad is 1
 * wide, and its top left corner is (0, 0).
 */
import { MOST_CELLS } from "../../calculator/draft.ts";
import { composed, type Homography, inverseOf, onto, project } from "../geometry/homography.ts";
import {
  around,
  type Box,
  boundsOf,
  box,
  cornersOf,
  heightOf,
  middleOf,
  type Quad,
  sidesOf,
  turned,
  widthOf,
} from "../geometry/shapes.ts";
import { median } from "../pixels/plane.ts";
import { areAlike, type KeyTile, type Lattice } from "./lattice.ts";
import { type Alignment, alongSides, inLine, rectification } from "./rectify.ts";
import type { Tile } from "./tiles.ts";

export interface Grid {
  toPicture: Homography;
  lattice: Lattice;
}

const AXES = ["x", "y"] as const;
const FEWEST_KEYS = 4;
/** In pixels across. Nothing can be read on a smaller key. */
const SMALLEST_KEY = 24;
/** In its own heights. */
const WIDEST_KEY = 3.2;
/** In sizes of a key: how far two of one row or column may be out of line, and the step to the next. */
const SPACING = { outOfLine: 0.3, shortest: 0.9, longest: 1.9 };
/** How often the perspective is corrected. */
const CORRECTIONS = 2;

/** Those with the most keys first. */
export function gridsAmong(tiles: readonly Tile[]): Grid[] {
  const grids: Grid[] = [];
  const taken = new Set<Tile | undefined>();
  for (const tile of tiles) {
    const grid = taken.has(tile) ? undefined : gridAround(tile, tiles);
    if (!grid) continue;
    grids.push(grid);
    for (const cell of grid.lattice.cells) taken.add(cell.tile);
  }
  return grids.sort((one, other) => other.lattice.found - one.lattice.found);
}

function gridAround(seed: Tile, tiles: readonly Tile[]): Grid | undefined {
  const corners = upright(seed.quad);
  const { across, down } = sidesOf(corners);
  if (across < SMALLEST_KEY || across > WIDEST_KEY * down) return undefined;
  const similar = tiles.filter(({ area }) => area < 2 * seed.area && 2 * area > seed.area);
  if (similar.length < FEWEST_KEYS) return undefined;

  // One key says too little about the perspective, so that is taken from all of them.
  let toPicture = composed(onto(asParallelogram(corners)), [1, 0, 0, 0, across / down, 0, 0, 0, 1]);
  let lattice: Lattice | undefined;
  for (let round = 0; round <= CORRECTIONS; round++) {
    const toPlane = inverseOf(toPicture);
    const own = keyOf(seed, toPlane).box;
    const keys = similar.map((tile) => keyOf(tile, toPlane)).filter(({ box }) => areAlike(box, own));
    lattice = latticeAround(own, keys);
    if (!lattice) return undefined;
    if (round === CORRECTIONS) break;
    const found = lattice.cells.flatMap(({ tile }) => tile ?? []);
    const alignments = [...alongLines(lattice), ...found.flatMap((tile) => alongSides(tile, toPlane))];
    toPicture = composed(toPicture, inverseOf(rectification(alignments)));
    const whole = around(found.map((tile) => keyOf(tile, inverseOf(toPicture)).box));
    toPicture = composed(toPicture, onto(cornersOf(squareOver(whole))));
  }
  return lattice && { toPicture, lattice };
}

/** The unit of a keypad's plane: as wide as the keypad, and as high as that. */
export const squareOver = (keypad: Box): Box => ({ ...keypad, bottom: keypad.top + widthOf(keypad) });

/** Each key with the later ones of its row and of its column. */
function alongLines({ cells, columns }: Lattice): Alignment[] {
  const keys = [...cells.keys()].filter((cell) => cells[cell].tile);
  return keys.flatMap((one) =>
    keys.flatMap((other) => {
      const axis = (other - one) % columns === 0 ? "x" : "y";
      const shareLine = axis === "x" || Math.floor(one / columns) === Math.floor(other / columns);
      return other > one && shareLine ? inLine(axis, cells[one].box, cells[other].box) : [];
    }),
  );
}

export const keyOf = (tile: Tile, toPlane: Homography): KeyTile => ({
  tile,
  box: boundsOf(tile.hull.map((point) => project(toPlane, point))),
});

function upright(quad: Quad): Quad {
  const rightward = ([left, right]: Quad): number => Math.cos(Math.atan2(right.y - left.y, right.x - left.x));
  return [0, 1, 2, 3].map((turns) => turned(quad, turns)).sort((one, other) => rightward(other) - rightward(one))[0];
}

function asParallelogram([a, b, c, d]: Quad): Quad {
  const [x, y] = [(a.x - b.x + c.x - d.x) / 4, (a.y - b.y + c.y - d.y) / 4];
  return [
    { x: a.x - x, y: a.y - y },
    { x: b.x + x, y: b.y + y },
    { x: c.x - x, y: c.y - y },
    { x: d.x + x, y: d.y + y },
  ];
}

/** Whether two places lie in one row or column of keys, which have that size. */
const isInLine = (one: number, other: number, size: number): boolean =>
  Math.abs(one - other) < SPACING.outOfLine * size;

/** Whether two tiles lie in one row or in one column, but not in one place. */
function arePaired(one: Box, other: Box): boolean {
  const [from, to] = [middleOf(one), middleOf(other)];
  return isInLine(from.x, to.x, widthOf(one)) !== isInLine(from.y, to.y, heightOf(one));
}

function latticeAround(seed: Box, keys: readonly KeyTile[]): Lattice | undefined {
  const [width, height] = [widthOf, heightOf].map((sizeOf) => median(keys.map(({ box }) => sizeOf(box))));
  const middles = keys.map(({ box }) => middleOf(box));
  const sizes = { x: width, y: height };
  const lines = AXES.map((axis) =>
    linesThrough(
      middleOf(seed)[axis],
      middles.map((middle) => middle[axis]),
      sizes[axis],
    ),
  );
  if (lines[0].length * lines[1].length > MOST_CELLS) return undefined;
  // Something of a key's size that lies off a corner of the keypad must not add a row and a column.
  const paired = keys.filter(({ box }) => keys.some((other) => arePaired(box, other.box)));
  const [xs, ys] = AXES.map((axis, at) =>
    lines[at].filter((line) => paired.some(({ box }) => isInLine(middleOf(box)[axis], line, sizes[axis]))),
  );
  if (xs.length < 2 || ys.length < 2) return undefined;
  const cells = ys.flatMap((y) =>
    xs.map((x) => {
      const missOf = ({ box }: KeyTile): number =>
        Math.max(Math.abs(middleOf(box).x - x) / width, Math.abs(middleOf(box).y - y) / height);
      const [key] = keys
        .filter((key) => missOf(key) < SPACING.outOfLine)
        .sort((one, other) => missOf(one) - missOf(other));
      const usual = box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
      if (!key) return { box: usual };
      const sides = ["left", "top", "right", "bottom"] as const;
      return { ...key, misfit: Math.max(...sides.map((side) => Math.abs(key.box[side] - usual[side]))) / width };
    }),
  );
  const found = cells.filter((cell) => "tile" in cell).length;
  const pitchOf = (lines: number[]): number => (lines[lines.length - 1] - lines[0]) / (lines.length - 1);
  const pitch = { across: pitchOf(xs), down: pitchOf(ys) };
  return found >= FEWEST_KEYS ? { cells, columns: xs.length, found, pitch } : undefined;
}

/** The middles of the rows or the columns that follow one another without a break, on both sides of one place. */
function linesThrough(place: number, middles: readonly number[], size: number): number[] {
  const lineAt = (at: number): number => median(middles.filter((other) => isInLine(other, at, size)));
  function beyond(line: number, way: 1 | -1): number[] {
    const steps = middles.map((middle) => (way * (middle - line)) / size).filter((step) => step > SPACING.shortest);
    if (Math.min(...steps) > SPACING.longest) return [];
    const next = lineAt(line + way * Math.min(...steps) * size);
    return [next, ...beyond(next, way)];
  }
  const own = lineAt(place);
  return [...beyond(own, -1).reverse(), own, ...beyond(own, 1)];
}
