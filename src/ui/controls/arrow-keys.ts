import type { Point } from "../../vision/geometry/shapes.ts";

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The direction of an arrow key, which then does not scroll the page. */
export function arrowStep(event: KeyboardEvent): Point | undefined {
  if (event.key in STEPS) event.preventDefault();
  return STEPS[event.key];
}
