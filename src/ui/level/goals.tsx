import type { JSX } from "preact";
import type { Solution } from "../../calculator/solver/solve.ts";
import { playsOf } from "../../coach/level/attempt.ts";
import { progressIn } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { Choice } from "../controls/choice.tsx";
import { act } from "../current.ts";
import type { Guide } from "../guide/guide.ts";

/** Calculator 2's goals, each with how it stands. */
export function Goals({ guide: { record, level, solution, solutions } }: { guide: Guide }): JSX.Element | null {
  if (solutions.length < 2) return null;
  function stateOf({ goal, moves, status, storeIsFree }: Solution): string {
    const { path, won } = progressIn(record, String(goal));
    if (won) return `✓ ${t("play.goalWon")}`;
    if (moves === null) return status === "none" ? t("play.noWay") : t("play.gaveUp");
    const [{ movesLeft }] = playsOf({ ...level, storeIsFree }, goal, path);
    return movesLeft < level.moves ? t("play.left", { moves: movesLeft }) : t("level.moves", { moves });
  }
  return (
    <Choice
      label={t("editor.goal")}
      hidesLabel
      options={solutions.map((one) => [String(one.goal), t("level.goal", { goal: one.goal }), stateOf(one)])}
      value={String(solution.goal)}
      onChange={(goal) => act({ type: "goalChosen", goal })}
    />
  );
}
