import { turnsOf } from "../../calculator/play.ts";
import { openDoubts, openGoals } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import type { Guide, TimelineRow } from "../guide/guide.ts";
import { nameOfPress } from "../guide/press-words.ts";
import { titleOf } from "../guide/title.ts";

/** What is carried into the game. It is of use by itself, since only some floating windows have buttons. */
export interface AnswerCard {
  title: string;
  headline: string;
  status?: Guide["advice"]["status"];
  rows: readonly TimelineRow[];
  /** The hints so far, or else the presses for the other open goals. */
  lines: string[];
}

/** `isAsking` if there is no guide because the player has a question to answer. */
export function cardFor(guide: Guide | undefined, isAsking = false): AnswerCard {
  if (!guide)
    return { title: "Calcsnap", headline: isAsking ? t("carry.misread") : t("carry.waiting"), rows: [], lines: [] };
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
  const title = openDoubts(record).length > 0 ? t("carry.misread") : name.join(" · ");
  return { title, headline, status: guide.advice.status, rows, lines: climb ? hints : others };
}
