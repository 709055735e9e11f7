import { turnsOf } from "../../calculator/play.ts";
import { gameOf, openDoubts, openGoals } from "../../coach/level/record.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import type { Guide } from "../guide/guide.ts";
import { countsInWords } from "../guide/guide-words.ts";
import { cellOfClearKey, type MarkedKey } from "../guide/marks.ts";
import { nameOfPress } from "../guide/press-words.ts";
import { titleOf } from "../guide/title.ts";

/** What is carried into the game. It is of use by itself, since only some floating windows have buttons. */
export interface AnswerCard {
  title: string;
  headline: string;
  /** The presses that are still to come, each in words and with its number. */
  presses: string[];
  keys: DrawnKey[];
  /** The hints so far, or else the presses for the other open goals. */
  lines: string[];
  /** What the keys say of how often they are pressed, for a notification. */
  counts?: string[];
}

export type DrawnKey = MarkedKey & { cell: number };

function drawnKeys({ record, keys }: Pick<Guide, "record" | "keys">): DrawnKey[] {
  const clearCell = cellOfClearKey(record.puzzle, LOOKS[gameOf(record)].clearCell);
  return keys.map((key) => ({ ...key, cell: key.cell === "clear" ? clearCell : key.cell }));
}

/** `isAsking` if there is no guide because the player has a question to answer. */
export function cardFor(guide: Guide | undefined, isAsking = false): AnswerCard {
  if (!guide)
    return {
      title: "Calcsnap",
      headline: isAsking ? t("float.misread") : t("float.waiting"),
      presses: [],
      keys: [],
      lines: [],
    };
  const { record, level, solution, solutions, headline, rows, hints, climb } = guide;
  const name = [titleOf(record.puzzle), ...(solutions.length > 1 ? [t("level.goal", { goal: solution.goal })] : [])];
  const others = solutions
    .filter(
      (other) => other !== solution && other.status === "solved" && openGoals(record).includes(String(other.goal)),
    )
    .map((other) =>
      t("common.labelled", {
        label: t("level.goal", { goal: other.goal }),
        text: turnsOf(level, other).map(nameOfPress).join(", "),
      }),
    );
  const title = openDoubts(record).length > 0 ? t("float.misread") : name.join(" · ");
  const presses = rows.flatMap(({ state, number, turn }) =>
    turn && state !== "made" ? `${number}. ${nameOfPress(turn)}` : [],
  );
  const lines = climb ? hints.filter((hint) => !headline.includes(hint)) : others;
  return { title, headline, presses, keys: drawnKeys(guide), lines, counts: countsInWords(guide) };
}
