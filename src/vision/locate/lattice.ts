/**
 * Finds the keypad: tiles of one size on a lattice of three columns, below a tile that is taken for the screen. All
 * lengths are in widths of that screen, with (0, 0) at its bottom left corner.
 */
import { type Homography, inverseOf, project, projectQuad } from "../geometry/homography.ts";
import { type Box, boundsOf, box, centreOf, distance, heightOf, middleOf, widthOf } from "../geometry/shapes.ts";
import { clamp, median } from "../pixels/plane.ts";
import type { Tile } from "./tiles.ts";

export interface KeyTile {
  tile: Tile;
  box: Box;
}

interface Cell {
  box: Box;
  tile?: Tile;
  /** Whether its outline shows, though no tile was found. */
  isOutlined?: boolean;
  /** How far its tile is out of line with the others of its column, in widths of a key. */
  misfit?: number;
}

export interface Lattice {
  /** In reading order. `tile` is left out where none was found, and the box is then where the others put it. */
  cells: Cell[];
  columns: number;
  found: number;
  pitch: { across: number; down: number };
}

const COLUMNS = 3;
const ROWS = 3;
/** So many tiles has a keypad from which none is missing. Calculator 2 has its direction pad in place of a ninth. */
export const WHOLE_KEYPAD = 8;
/** Where a key's middle can lie, and how wide it can be. */
const KEYPAD = box(-0.45, 0.05, 1.45, 3.6);
const KEY = { narrowest: 0.19, widest: 0.62, flattest: 2.6, tallest: 1.8 };
/** In areas of the screen's tile. */
const KEY_AREA = { least: 0.02, most: 0.6 };
/** The keypad lies under the middle of the screen, and begins soon below it. That gap is in steps between rows. */
const PLACE = { middle: { usual: 0.5, slack: 0.34 }, gap: { usual: 0.75, slack: 0.7 } };
/** How much keys of one size may differ. An empty cell is often sunk, and a face can be found with its side. */
const SIZE_RATIO = { width: 1.25, height: 1.45 };
/** The step from one key to the next, in sizes of a key, and what it is taken to be if no two keys show it. */
const PITCH = { across: { least: 0.92, most: 1.65, usual: 1.12 }, down: { least: 0.92, most: 2.1, usual: 1.3 } };
/** How far a key may lie off the lattice, in steps. */
const TOLERANCE = 0.24;

export function latticeBelow(toPicture: Homography, screen: Tile, tiles: readonly Tile[]): Lattice | undefined {
  const toFrame = inverseOf(toPicture);
  // A flatter tile is half a key, unless the picture is stretched and the screen is flat too.
  const flattest = Math.max(KEY.flattest, 1.25 / heightOf(boundsOf(projectQuad(toFrame, screen.quad))));
  const keys = tiles.flatMap((tile): KeyTile[] => {
    if (tile.area > KEY_AREA.most * screen.area || tile.area < KEY_AREA.least * screen.area) return [];
    const { x, y } = project(toFrame, centreOf(tile.quad));
    if (!(x > KEYPAD.left && x < KEYPAD.right && y > KEYPAD.top && y < KEYPAD.bottom)) return [];
    const bounds = boundsOf(tile.hull.map((point) => project(toFrame, point)));
    const [width, height] = [widthOf(bounds), heightOf(bounds)];
    const isKeySized =
      width > KEY.narrowest && width < KEY.widest && width < flattest * height && height < KEY.tallest * width;
    return isKeySized && bounds.top > 0 ? [{ tile, box: bounds }] : [];
  });

  let best: Lattice | undefined;
  const tried = new Set<KeyTile>();
  const groups = keys.map((key) => keys.filter((other) => areAlike(key.box, other.box)));
  for (const group of groups.sort((one, other) => other.length - one.length)) {
    if (group.length < Math.max(2, best?.found ?? 0) || group.every((key) => tried.has(key))) continue;
    for (const key of group) tried.add(key);
    const lattice = latticeOf(group);
    if (lattice && lattice.found > (best?.found ?? 1)) best = lattice;
  }
  return best && withWideColumn(best, keys);
}

/** A drawing may widen one column for a long label. Its tiles are then like one another, but not like the rest. */
function withWideColumn(lattice: Lattice, keys: readonly KeyTile[]): Lattice {
  const { cells, pitch } = lattice;
  const inColumn = (column: number): Cell[] => cells.filter((_, at) => at % COLUMNS === column);
  const column = [...Array(COLUMNS).keys()].find((column) => inColumn(column).every(({ tile }) => !tile));
  if (column === undefined) return lattice;
  const wide = inColumn(column).flatMap(
    (cell) =>
      keys.find(
        ({ box }) =>
          distance(middleOf(box), middleOf(cell.box)) < TOLERANCE * pitch.down &&
          widthOf(box) > widthOf(cell.box) &&
          areAlike({ ...box, left: cell.box.left, right: cell.box.right }, cell.box),
      ) ?? [],
  );
  if (wide.length < cells.length / COLUMNS || !wide.every(({ box }) => areAlike(box, wide[0].box))) return lattice;
  const whole = cells.map((cell, at) => (at % COLUMNS === column ? wide[Math.floor(at / COLUMNS)] : cell));
  return { ...lattice, cells: whole, found: lattice.found + wide.length };
}

export function areAlike(one: Box, other: Box): boolean {
  const isNear = (ratio: number, most: number): boolean => ratio < most && ratio * most > 1;
  return (
    isNear(widthOf(one) / widthOf(other), SIZE_RATIO.width) &&
    isNear(heightOf(one) / heightOf(other), SIZE_RATIO.height)
  );
}

function latticeOf(keys: readonly KeyTile[]): Lattice | undefined {
  const width = median(keys.map(({ box }) => widthOf(box)));
  // A long label can part a face in two, so the higher tiles are the whole ones.
  const heights = keys.map(({ box }) => heightOf(box));
  const height = median(heights.filter((one) => one >= median(heights)));
  const middles = keys.map(({ box }) => middleOf(box));
  const across = fitSpacing(
    middles.map(({ x }) => x),
    width,
    PITCH.across,
    ({ first, step }) => Math.abs(first + step - PLACE.middle.usual) / PLACE.middle.slack,
  );
  const down = fitSpacing(
    middles.map(({ y }) => y),
    height,
    PITCH.down,
    ({ first, step }) => Math.abs((first - height / 2) / step - PLACE.gap.usual) / PLACE.gap.slack,
  );
  if (!across || !down) return undefined;

  const cells = Array.from({ length: COLUMNS * (ROWS + 1) }, (_, cell): Cell => {
    const x = across.first + (cell % COLUMNS) * across.step;
    const y = down.first + Math.floor(cell / COLUMNS) * down.step;
    const missOf = ({ box }: KeyTile): number =>
      Math.max(Math.abs(middleOf(box).x - x) / across.step, missDown((middleOf(box).y - y) / down.step, cell));
    // Tiles come from several looks at the picture, so a key may be there twice.
    const misfitOf = ({ box }: KeyTile): number =>
      Math.abs(widthOf(box) / width - 1) + Math.abs(heightOf(box) / height - 1);
    const tolerance = cell < COLUMNS * ROWS ? TOLERANCE : TOLERANCE / 3;
    const [key] = keys.filter((key) => missOf(key) < tolerance).sort((one, other) => misfitOf(one) - misfitOf(other));
    const expected = box(x - width / 2, y - height / 2, x + width / 2, y + height / 2);
    // One that hangs below its place is whole, and only lies lower.
    const hangs = key && cell % COLUMNS === COLUMNS - 1 && key.box.bottom - expected.bottom > HANGS * height;
    return key
      ? {
          ...key,
          box: hangs ? key.box : completed(key.box, expected),
          misfit: Math.abs(heightOf(key.box) / height - 1) / 3,
        }
      : { box: expected };
  });
  // No known drawing has a fourth row, but its keys must not be left out in silence.
  if (!cells.slice(COLUMNS * ROWS).some((cell) => "tile" in cell)) cells.length = COLUMNS * ROWS;
  return {
    cells: cells.map((cell, at) =>
      inItsColumn(
        cell,
        cells.filter(({ tile }, other) => tile && other % COLUMNS === at % COLUMNS),
        across.first + (at % COLUMNS) * across.step,
        width,
      ),
    ),
    columns: COLUMNS,
    found: cells.filter((cell) => "tile" in cell).length,
    pitch: { across: across.step, down: down.step },
  };
}

/** How far a key may hang below its row in the right column, in steps. In Calculator 2 the direction pad pushes it down. */
const DROP = 0.14;
/** It is taken to hang from this share of its height on. */
const HANGS = 0.06;

function missDown(steps: number, cell: number): number {
  return cell % COLUMNS === COLUMNS - 1 && steps > 0 ? Math.max(0, steps - DROP) : Math.abs(steps);
}

/** A tile that is farther out of line than this is something that lies over the key. */
export const MOST_MISFIT = 0.09;

/** `x` is where the lattice has the column's middle. It settles a tie between two tiles. */
function inItsColumn(cell: Cell, column: readonly Cell[], x: number, width: number): Cell {
  if (!cell.tile) return cell;
  const edgeOf = (side: "left" | "right", usual: number): number =>
    median([...column.map(({ box }) => box[side]), ...(column.length === 2 ? [usual] : [])]);
  const [left, right] = [edgeOf("left", x - width / 2), edgeOf("right", x + width / 2)];
  const misfit = Math.max(Math.abs(cell.box.left - left), Math.abs(cell.box.right - right)) / width;
  return {
    ...cell,
    misfit: Math.max(misfit, cell.misfit ?? 0),
    box: misfit > MOST_MISFIT ? { ...cell.box, left, right } : cell.box,
  };
}

/** In shares of a key. A tile that lacks less is whole. */
const LEAST_LACK = 0.13;

/** A tile that is only a part of its key grows toward where the rest should be. */
function completed(found: Box, expected: Box): Box {
  function along(from: "left" | "top", to: "right" | "bottom"): number[] {
    const lacking = expected[to] - expected[from] - (found[to] - found[from]);
    if (lacking < LEAST_LACK * (expected[to] - expected[from])) return [found[from], found[to]];
    const before = clamp(found[from] - expected[from], 0, lacking);
    return [found[from] - before, found[to] + lacking - before];
  }
  const [[left, right], [top, bottom]] = [along("left", "right"), along("top", "bottom")];
  return box(left, top, right, bottom);
}

/** What a spacing loses, where each key that lies on it gains 1. */
const PENALTY = { odd: 0.3, guessedStep: 0.2 };

interface Spacing {
  first: number;
  step: number;
}

/**
 * Three evenly spaced places that most of some values lie at. As in RANSAC, each pair of values proposes a spacing, but
 * there are few enough to try all. `oddnessOf` settles ties, and rules out what it rates above 1.
 */
function fitSpacing(
  values: readonly number[],
  size: number,
  pitch: typeof PITCH.across,
  oddnessOf: (spacing: Spacing) => number,
): Spacing | undefined {
  let best: Spacing | undefined;
  let bestScore = 0;
  function tryOut(value: number, step: number, penalty: number): void {
    if (step < pitch.least * size || step > pitch.most * size) return;
    for (let index = 0; index < 3; index++) {
      const spacing = { first: value - index * step, step };
      const oddness = oddnessOf(spacing);
      if (oddness > 1) continue;
      let score = -PENALTY.odd * oddness - penalty;
      let halfway = 0;
      for (const other of values) {
        const place = (other - spacing.first) / step;
        const miss = Math.abs(place - Math.max(0, Math.min(2, Math.round(place))));
        if (miss < TOLERANCE) score += 1 - miss;
        else if (place > 0 && place < 2 && miss > 0.5 - TOLERANCE / 2) halfway++;
      }
      // Keys halfway between two places show that the step is twice too long. One alone may be a part of a direction pad.
      score -= Math.max(0, halfway - 1);
      if (score > bestScore) [best, bestScore] = [spacing, score];
    }
  }
  for (const value of values) {
    tryOut(value, pitch.usual * size, PENALTY.guessedStep);
    for (const other of values) for (const apart of [1, 2]) tryOut(value, (other - value) / apart, 0);
  }
  return best;
}
