/** The 24 game and the calendar in words, for the app and the terminal alike. */
import { arrowsAt, type Calendar, type Suspect, spotOf } from "../advent/calendar.ts";
import type { MendedTour } from "../advent/suspects.ts";
import type { Verdict } from "../twenty-four/check.ts";
import type { Puzzle } from "../twenty-four/hand.ts";
import type { HandHint } from "../twenty-four/hints.ts";
import { t, tOr } from "./say.ts";

export function describeVerdict(verdict: Verdict, { target }: Puzzle): string {
  if (verdict.outcome === "invalid")
    return t("verdict.invalid", { position: verdict.position, reason: verdict.reason });
  const { outcome, value } = verdict;
  if (outcome === "wrong") return t("verdict.wrong", { value, target });
  return value === target ? t("verdict.correct", { target }) : t("verdict.nearest", { value, target });
}

export function describeHandHint(hint: HandHint, { target }: Puzzle): string {
  if (!("steps" in hint)) return hint.says === "lost" ? t("hint.lost") : t("hint.impossible", { target });
  const [{ left, right, sum }] = hint.steps;
  if (hint.says === "all") return hint.steps.map((step) => step.sum).join("  →  ");
  if (hint.says === "cards") return t("hint.cards", { left, right });
  return hint.says === "end" ? t("hint.end", { sum }) : t("hint.step", { sum });
}

export const describeIcon = (icon: string | null): string =>
  icon === null ? t("calendar.unknown") : tOr(`icon.${icon}`, icon);

export function describeStripe({ stripes }: Calendar, stripe: number): string {
  const { colour } = stripes[stripe];
  return colour ? tOr(`colour.${colour}`, colour) : t("where.stripe", { number: stripe + 1 });
}

export function describeSuspect(calendar: Calendar, suspect: Suspect): string {
  const stripe = describeStripe(calendar, suspect.stripe);
  return "icon" in suspect
    ? t("tour.suspectArrow", { stripe, icon: describeIcon(suspect.icon) })
    : t("tour.suspectIcon", { stripe, row: suspect.row + 1, door: suspect.column + 1 });
}

/** "moon: up and left" */
export function describeMark(calendar: Calendar, door: number, stripe: number): string {
  const icon = calendar.doors[door][stripe];
  const ways = icon === null ? [] : arrowsAt(calendar, { stripe, icon }).map((arrow) => t(`arrow.${arrow}`));
  return ways.length > 0
    ? t("common.labelled", { label: describeIcon(icon), text: ways.join(" / ") })
    : describeIcon(icon);
}

export function placeOfDoor(calendar: Calendar, door: number): { row: number; door: number } {
  const { row, column } = spotOf(calendar, door);
  return { row: row + 1, door: column + 1 };
}

export function describeTour({ status, suspects, doubtsStart }: MendedTour): string | undefined {
  if (status === "unique") return undefined;
  if (status === "gave-up") return t("tour.gaveUp");
  if (doubtsStart) return suspects.length > 0 ? t("tour.slipOrStart") : t("tour.doubtsStart");
  if (status === "several") return suspects.length > 0 ? t("tour.restsOnGap") : t("tour.several");
  return suspects.length > 0 ? t("tour.oneSlip") : t("tour.slips");
}
