/** A press in the words of someone who is looking at the game. */
import type { Turn } from "../../calculator/play.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { describeDigit } from "../../words/digits.ts";
import { t } from "../../words/say.ts";
import { printedLabel } from "../controls/key-cap.tsx";

/** Which digit or gap a key of Calculator 2 is to act on. */
export function describePick(label: string, display: number, place: number): string {
  const kind = findKey(label)?.kind;
  if (kind === KINDS.insert && place === 1) return t("pick.end");
  const digit = describeDigit(display, kind === KINDS.insert ? place - 1 : place);
  if (kind === KINDS.insert)
    return display < 0 && place === String(display).length
      ? t("pick.afterMinus", { digit })
      : t("pick.before", { digit });
  if (kind === KINDS.shift) return display < 0 ? t("pick.shiftToMinus", { digit }) : t("pick.shift", { digit });
  return kind === KINDS.round ? t("pick.round", { digit, place }) : t("pick.on", { digit });
}

/** "/3", "hold Store" or "Lock on the 5". */
export function nameOfPress({ label, move, before }: Turn): string {
  const key = printedLabel(label);
  if (move.hold) return t("press.hold", { key });
  return move.place > 0 ? `${key} ${describePick(label, before.display, move.place)}` : key;
}

export function instructionFor(turn: Turn): string {
  return turn.move.hold ? nameOfPress(turn) : t("press.press", { key: nameOfPress(turn) });
}

export const hasHold = (turns: readonly Turn[]): boolean => turns.some(({ move }) => move.hold);
