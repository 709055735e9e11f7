/** A key whose tile was missed still shows its outline. This finds the rows and columns that a grid lacks. */
import { MOST_CELLS } from "../../calculator/draft.ts";
import { composed, onto, projectQuad } from "../geometry/homography.ts";
import { around, type Box, box, cornersOf, inSharesOf, partOf, UNIT_BOX, widthOf } from "../geometry/shapes.ts";
import type { Picture } from "../pixels/picture.ts";
import { View } from "../pixels/view.ts";
import { type Grid, squareOver } from "./grid.ts";
import type { Lattice } from "./lattice.ts";
import type { Side } from "./screen.ts";
import { flatMask } from "./tiles.ts";

/** Each side is looked at in a patch of this many pixels, across and down. */
const SAMPLES = 14;
const SENSITIVITY = 0.05;
/** In shares of a key: how far it may be off its place, and how much of each side its corners take. */
const OFF = { across: 0.08, down: 0.12 };
const CORNER = 0.3;

const uprightAt = (x: number): Box => box(x - OFF.across, CORNER, x + OFF.across, 1 - CORNER);
const levelAt = (y: number): Box => box(CORNER, y - OFF.down, 1 - CORNER, y + OFF.down);
const SIDES: Record<Side, Box> = { left: uprightAt(0), right: uprightAt(1), top: levelAt(0), bottom: levelAt(1) };

const OPPOSITE: Record<Side, Side> = { left: "right", right: "left", top: "bottom", bottom: "top" };

export function withAllKeys(picture: Picture, { toPicture, lattice: found }: Grid): Grid {
  const plane = new View(picture, projectQuad(toPicture, cornersOf(UNIT_BOX)));
  let lattice = found;
  for (const side of ["left", "right", "top", "bottom"] as const) {
    for (;;) {
      const next = cellsBeyond(lattice, side);
      const outlined = next.filter((cell) => isOutlined(plane, cell, side));
      if (2 * outlined.length <= next.length || lattice.cells.length + next.length > MOST_CELLS) break;
      lattice = grown(lattice, side);
    }
  }
  const whole = squareOver(around(lattice.cells.map(({ box }) => box)));
  const cells = lattice.cells.map((cell) => ({
    ...cell,
    box: inSharesOf(whole, cell.box),
    isOutlined: !cell.tile && isOutlined(plane, cell.box),
  }));
  const pitch = { across: lattice.pitch.across / widthOf(whole), down: lattice.pitch.down / widthOf(whole) };
  return { toPicture: composed(toPicture, onto(cornersOf(whole))), lattice: { ...lattice, cells, pitch } };
}

/** One side may lie outside the picture. */
function isOutlined(plane: View, cell: Box, far?: Side): boolean {
  return (Object.keys(SIDES) as Side[]).every(
    (side) => showsSide(plane, cell, side) || (side === far && !plane.colourOf(partOf(cell, SIDES[side]))),
  );
}

function showsSide(plane: View, cell: Box, side: Side): boolean {
  const isUpright = side === "left" || side === "right";
  const flat = flatMask(plane.sample(partOf(cell, SIDES[side]), SAMPLES, SAMPLES, 2), SENSITIVITY);
  const inner = Array.from({ length: SAMPLES - 2 }, (_, at) => at + 1);
  return inner.every((along) =>
    inner.some((across) => !flat[isUpright ? along * SAMPLES + across : across * SAMPLES + along]),
  );
}

/** Whether the picture ends before one more row or column would begin. */
export const endsBeyond = (plane: View, lattice: Lattice, side: Side): boolean =>
  cellsBeyond(lattice, side).every((cell) => !plane.colourOf(partOf(cell, SIDES[OPPOSITE[side]])));

/** Where the keys of one more row or column would lie. */
function cellsBeyond({ cells, columns, pitch }: Lattice, side: Side): Box[] {
  const [across, down] = { left: [-1, 0], right: [1, 0], top: [0, -1], bottom: [0, 1] }[side];
  const [x, y] = [across * pitch.across, down * pitch.down];
  const isOuter = (cell: number): boolean =>
    ({
      left: cell % columns === 0,
      right: cell % columns === columns - 1,
      top: cell < columns,
      bottom: cell >= cells.length - columns,
    })[side];
  return cells
    .filter((_, cell) => isOuter(cell))
    .map(({ box: { left, top, right, bottom } }) => box(left + x, top + y, right + x, bottom + y));
}

/** With one more row or column, in which no tile was found. */
export function grown(lattice: Lattice, side: Side): Lattice {
  const { cells, columns } = lattice;
  const added = cellsBeyond(lattice, side).map((box) => ({ box }));
  if (side === "top" || side === "bottom")
    return { ...lattice, cells: side === "top" ? [...added, ...cells] : [...cells, ...added] };
  const rows = added.flatMap((cell, row) => {
    const own = cells.slice(row * columns, (row + 1) * columns);
    return side === "left" ? [cell, ...own] : [...own, cell];
  });
  return { ...lattice, cells: rows, columns: columns + 1 };
}
