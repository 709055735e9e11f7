/** A made-up pixel font: each sign's skeleton is plotted on a grid of any size. */
import { type Choose, type Font, firstVariant } from "./font.ts";
import { chooseSkeletons, type Stroke } from "./skeletons.ts";

interface Grid {
  columns: number;
  rows: number;
  /** How many pixels are cut off a corner, however fine the grid is. */
  corner: number;
  /** How far the middle of a sign is moved down, as a share of its height. */
  waist: number;
  /** Whether the upright strokes are doubled. */
  isBold: boolean;
  isMonospaced: boolean;
  choose: Choose;
}

const USUAL: Grid = {
  columns: 5,
  rows: 7,
  corner: 1,
  waist: 0,
  isBold: false,
  isMonospaced: true,
  choose: firstVariant,
};

function onGrid(point: number, last: number, cells: number, corner: number, shift = 0): number {
  if (point <= 1) return point * corner;
  return point >= last - 1 ? cells - 1 - (last - point) * corner : Math.round((point / last + shift) * (cells - 1));
}

function pixelsOf(stroke: Stroke, { columns, rows, corner, waist }: Grid): number[][] {
  const points = stroke.map(([x, y]) => [onGrid(x, 4, columns, corner), onGrid(y, 6, rows, corner, waist)]);
  return points.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = points[index];
    const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
    return Array.from({ length: steps + 1 }, (_, step) => [
      Math.round(fromX + ((x - fromX) * step) / steps),
      Math.round(fromY + ((y - fromY) * step) / steps),
    ]);
  });
}

export function gridFont(options: Partial<Grid> = {}): Font {
  const grid = { ...USUAL, ...options };
  const { columns, rows } = grid;
  const skeletons = chooseSkeletons(grid.choose);
  const thick = grid.isBold ? 2 : 1;
  return (sign) => {
    const pixels = skeletons[sign.toUpperCase()]?.flatMap((stroke) => pixelsOf(stroke, grid));
    if (!pixels) return { svg: "", advance: 3 / rows };
    const used = pixels.map(([x]) => x);
    const [first, last] = grid.isMonospaced ? [0, columns - 1] : [Math.min(...used), Math.max(...used)];
    const squares = pixels.map(([x, y]) => `M${x - first + 0.5} ${y - rows}h${thick}v1h${-thick}z`);
    return {
      svg: `<path transform="scale(${1 / rows})" d="${squares.join("")}"/>`,
      advance: (last - first + thick + 1) / rows,
    };
  };
}
