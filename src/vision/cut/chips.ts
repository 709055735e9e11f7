import { type Box, inset, widthOf } from "../geometry/shapes.ts";
import type { Chips } from "../looks/look.ts";
import { median, spansAbove } from "../pixels/plane.ts";
import type { View } from "../straighten/view.ts";

/** The chips on a bar of goals, from left to right. */
export interface ChipRow {
  areas: Box[];
  /** Whether the bar shows plainly between and beside them, so that none can be missing. */
  isWhole: boolean;
}

const STEPS = 240;
/** The bar's brightness, as a share of that of the screen and the chips. */
const BAR = { usual: 0.63, spread: 0.14 };
const CHIP = 0.82;
/** In the calculator's widths. */
const NARROWEST_CHIP = 0.03;
const WIDEST_GAP = 0.05;
const CHIP_RIM = 0.004;

export function findChips(view: View, bar: Box, { rows, screen }: Chips): ChipRow {
  const [light, ...lines] = [screen, ...rows].map((row) => view.brightnessAlong(row, "x", STEPS));
  if (!light || !lines.every((line) => line !== undefined)) return { areas: [], isWhole: false };
  // Blur mixes a row with the print or with the bar, but seldom both rows.
  const shares = light.map((bare, step) => Math.max(...lines.map((line) => line[step])) / bare);
  const across = (step: number): number => bar.left + (step / STEPS) * widthOf(bar);
  const chips = spansAbove(shares, CHIP, 1)
    .map(({ start, end }) => ({ ...bar, left: across(start), right: across(end) }))
    .filter((chip) => widthOf(chip) > NARROWEST_CHIP);

  // They line up from the right.
  const gaps = chips.map((chip, index) => (chips[index + 1]?.left ?? bar.right) - chip.right);
  const before = shares.filter((_, step) => across(step) < (chips[0]?.left ?? bar.right) - CHIP_RIM);
  const nextPlace = before.slice(-Math.round(((2 * WIDEST_GAP) / widthOf(bar)) * STEPS));
  const isBare = nextPlace.length < 8 || Math.abs(median(nextPlace) - BAR.usual) < BAR.spread;
  return {
    areas: chips.map((chip) => inset(chip, CHIP_RIM, 0)),
    isWhole: isBare && gaps.every((gap) => gap < WIDEST_GAP),
  };
}
