import type { JSX } from "preact";
import type { Quad } from "../../vision/geometry/shapes.ts";

/** Lies over a picture. The corners are in shares of its width and height. */
export function Outline({ corners }: { corners: Quad }): JSX.Element {
  return (
    <svg class="outline" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
    </svg>
  );
}
