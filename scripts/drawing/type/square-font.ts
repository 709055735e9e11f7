/** A made-up square font, such as remakes choose for a display: each sign's skeleton is drawn with an even pen. */
import type { Choose, Font } from "./font.ts";
import { chooseSkeletons } from "./skeletons.ts";

/** Lengths are in heights of a capital. */
interface Pen {
  width: number;
  thick: number;
  /** How much is cut off a corner. */
  corner: number;
  gap: number;
  isRound: boolean;
  choose: Choose;
}

export function squareFont({ width, thick, corner, gap, isRound, choose }: Pen): Font {
  const skeletons = chooseSkeletons(choose);
  function along(point: number, last: number, length: number): number {
    if (point <= 1) return point * corner;
    return point >= last - 1 ? length - (last - point) * corner : (point / last) * length;
  }
  const nib = isRound
    ? 'stroke-linejoin="round" stroke-linecap="round"'
    : 'stroke-linecap="square" stroke-miterlimit="2"';
  return (sign) => {
    const strokes = skeletons[sign.toUpperCase()]?.map((stroke) =>
      stroke.map(([x, y]) => [along(x, 4, width - thick), along(y, 6, 1 - thick) + thick / 2 - 1]),
    );
    if (!strokes) return { svg: "", advance: width / 2 };
    const used = strokes.flat().map(([x]) => x);
    const [first, last] = [Math.min(...used), Math.max(...used)];
    const path = strokes.map(
      (points) => `M${points.map(([x, y]) => `${x - first + (thick + gap) / 2} ${y}`).join("L")}`,
    );
    return {
      svg: `<path d="${path.join("")}" fill="none" stroke="currentColor" stroke-width="${thick}" ${nib}/>`,
      advance: last - first + thick + gap,
    };
  };
}
