/** Hints in words. */
import type { Hint } from "../calculator/hints.ts";
import { t } from "./say.ts";

/** `press` names a press in full, with its hold or its place. */
export function describeHint(hint: Hint, press?: string): string {
  switch (hint.kind) {
    case "last":
      return t("rung.last", { key: hint.button });
    case "waypoint":
      return t("rung.waypoint", { step: hint.step, display: hint.display });
    case "counts":
      return describeCounts(hint.counts);
    case "press":
      return t("rung.press", { step: hint.step, press: press ?? hint.button });
  }
}

export function describeCounts(counts: Record<string, number>, labelOf = (button: string): string => button): string {
  const presses = Object.entries(counts).map(([button, count]) => t("rung.count", { key: labelOf(button), count }));
  return t("rung.counts", { presses });
}
