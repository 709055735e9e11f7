import type { DrawnLook } from "../drawing/draw.ts";
import type { Random } from "../drawing/random.ts";
import type { DisplayType } from "../drawing/type/fonts.ts";

/** The same look, sometimes with digits that touch or that stand far apart. Both are easily miscounted, above all ones. */
export function anySpacing(look: DrawnLook, { between, chance }: Random): DrawnLook {
  const spaced = <Part extends { type: DisplayType }>(part: Part, widest: number): Part => {
    const tracking = chance(0.7) ? between(-0.07, 0) : between(0.1, widest);
    return chance(0.28) && !part.type.ghost ? { ...part, type: { ...part.type, tracking } } : part;
  };
  const display = spaced(look.display, 0.6);
  return look.game === 1 ? { ...look, display } : { ...look, display, chips: spaced(look.chips, 0.25) };
}
