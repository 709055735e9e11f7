import { around, type Box, box, type Quad, widthOf } from "../../vision/geometry/shapes.ts";
import { miniatureOf } from "./miniature.ts";
import type { Frame } from "./sources.ts";

/** In levels of brightness. A camera's noise stays below it. */
const CHANGE = 32;
/** How far the calculator may drift, as a share of its width, before another part of the frame is compared. */
const DRIFT = 0.05;

/** Tells whether a frame is worth reading, by comparing a small copy of the calculator with the last that was read. */
export class Stillness {
  private area: Box | undefined;
  private lastRead: Uint8Array | undefined;

  /** If it has changed, it is taken to be read next. */
  async hasChanged(frame: Frame): Promise<boolean> {
    const now = await miniatureOf(frame, this.area ?? box(0, 0, frame.width, frame.height));
    const isSame = this.lastRead?.every((before, at) => Math.abs(now[at] - before) < CHANGE);
    if (!isSame) this.lastRead = now;
    return !isSame;
  }

  focusOn(outline: Quad | undefined): void {
    const [old, area] = [this.area, outline && around(outline.map(({ x, y }) => box(x, y, x, y)))];
    const sides = ["left", "top", "right", "bottom"] as const;
    const staysPut =
      old && area ? sides.every((side) => Math.abs(old[side] - area[side]) < DRIFT * widthOf(old)) : old === area;
    if (staysPut) return;
    this.area = area;
    this.lastRead = undefined;
  }
}
