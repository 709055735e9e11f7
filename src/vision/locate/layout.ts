import type { Box, Point } from "../geometry/shapes.ts";
import type { View } from "../pixels/view.ts";

/** A part of a calculator that shows as a tile. */
export interface Landmark {
  /** The outlines that it can have. */
  shapes: readonly Box[];
  /** What finding it adds to the score. */
  weight: number;
  /** Whether only its centre can be trusted, not its corners. */
  loose?: boolean;
}

/** A point at which the brightness jumps along an axis. */
export interface Edge extends Point {
  axis: "x" | "y";
  rising: boolean;
}

/** Points on the sides of a box that is lighter or darker than what is around it. */
export function edgesOf({ left, top, right, bottom }: Box, shade: "light" | "dark", shares = [0.25, 0.75]): Edge[] {
  const rising = shade === "light";
  return shares.flatMap((share): Edge[] => {
    const [x, y] = [left + share * (right - left), top + share * (bottom - top)];
    return [
      { x: left, y, axis: "x", rising },
      { x: right, y, axis: "x", rising: !rising },
      { x, y: top, axis: "y", rising },
      { x, y: bottom, axis: "y", rising: !rising },
    ];
  });
}

/** Where a game has its parts, in shares of the calculator's width and height. */
export interface Layout {
  game: 1 | 2;
  /** The display comes first. */
  landmarks: readonly Landmark[];
  edges: readonly Edge[];
  /** Whether light and dark are where this game has them, which tells the two games apart. */
  hasItsShades: (view: View) => boolean;
  /** The lowest score at which a picture is worth reading as this game. */
  plausible: number;
  /** The score at which to look no further. */
  certain: number;
}
