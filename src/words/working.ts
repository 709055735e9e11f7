/** What a key does, and the working of a press, in words. */
import type { Turn } from "../calculator/play.ts";
import { parseKey } from "../calculator/rules/key.ts";
import { nameOfKind } from "../calculator/rules/key-kinds.ts";
import type { Level } from "../calculator/rules/level.ts";
import { isPlain, type WorkingLine, workingOf } from "../calculator/working.ts";
import { describeDigit } from "./digits.ts";
import { t } from "./say.ts";

/** One sentence. */
export function describeKey(label: string): string {
  const { kind, numbers } = parseKey(label);
  return t(`does.${nameOfKind(kind)}`, { number: numbers[0], other: numbers[1] });
}

export function describeLine({ portal }: Level, { label, before }: Turn, line: WorkingLine): string {
  switch (line.by) {
    case "key":
      return line.number === before.display
        ? t("working.same", { key: label, number: line.number })
        : t("working.key", { key: label, before: before.display, number: line.number });
    case "lock":
      return t("working.lock", { digit: line.digit, number: line.number });
    case "portal":
      return t("working.portal", {
        digit: describeDigit(line.before, portal?.entry ?? 0),
        before: line.before,
        added: line.added,
        number: sumTo(line.number, line.added),
      });
    case "error":
      return line.number === undefined
        ? t("working.error", { key: label, before: before.display })
        : t("working.tooLong", { key: label, number: line.number });
    case "hold":
      return t("working.hold", { memory: line.memory });
    case "recall":
      return t("working.recall", { memory: line.memory });
    case "raise":
      return t("working.raise", {
        changes: line.keys.map(([before, after]) => t("working.becomes", { before, after })),
      });
    case "locking":
      return t("working.locking", { digit: line.digit });
    case "letters":
      return t("working.letters", { spelling: line.letters.map(spelled).join(", ") });
  }
}

/** "25552 + 50 = 25602". The portal adds to a negative number's digits, and leaves its sign. */
function sumTo(number: number, added: number): string {
  return number < 0 ? `${number + added} - ${added} = ${number}` : `${number - added} + ${added} = ${number}`;
}

/** "5 = MNO → M", or without the letter that a goal picks. */
function spelled([digit, letter]: [string, string]): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".slice(3 * Number(digit) - 3, 3 * Number(digit)) || "–";
  return letter ? `${digit} = ${letters} → ${letter}` : `${digit} = ${letters}`;
}

/** It is empty for a plain sum. */
export function describeWorking(level: Level, turn: Turn): string[] {
  return isPlain(turn) ? [] : workingOf(level, turn).map((line) => describeLine(level, turn, line));
}
