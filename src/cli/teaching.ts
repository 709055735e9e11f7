/** What `solve --explain` and `solve --hints` add to an answer, or give in its place. */
import { countsAmong, type Hint, ladderOf } from "../calculator/hints.ts";
import { type Turn, turnsOf } from "../calculator/play.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { Solution } from "../calculator/solver/solve.ts";
import type { Step } from "../calculator/solver/steps.ts";
import { numbersThrough } from "../calculator/working.ts";
import { describeCounts } from "../words/hints.ts";
import { cautionsFor, describePress, outcomeOf } from "../words/levels.ts";
import { t } from "../words/say.ts";

/** `through` is public: every number from the key's own result to the step's `display`. */
export function withWorking<T extends Pick<Solution, "steps">>(level: Level, solution: T, storeIsFree?: boolean): T {
  const turns = turnsOf(level, { steps: solution.steps, storeIsFree });
  return { ...solution, steps: solution.steps.map((step, at) => ({ ...step, through: numbersThrough(turns[at]) })) };
}

export function firstHints(level: Level, solution: Solution, count: number): Hint[] {
  return ladderOf(level, turnsOf(level, solution)).slice(0, count);
}

/** A key is named as the level has it, and also as it reads by then, if `[+]` has raised it. */
function describeHint({ buttons }: Level, hint: Hint, turns: readonly Turn[], steps: readonly Step[]): string {
  switch (hint.kind) {
    case "last": {
      const { label } = turns[turns.length - 1];
      return label === hint.button ? t("rung.last", { key: label }) : t("rung.lastRaised", { key: hint.button, label });
    }
    case "waypoint":
      return t("rung.waypoint", { step: hint.step, display: hint.display });
    case "counts": {
      const counts = describeCounts(countsAmong(turns).map((count) => ({ ...count, label: buttons[count.button] })));
      return turns.some(({ label, move }) => label !== buttons[move.button]) ? `${counts} ${t("rung.asNow")}` : counts;
    }
    case "press":
      return t("rung.press", { step: hint.step, press: describePress(steps[hint.step - 1]) });
  }
}

export function describeHints(level: Level, solution: Solution, count: number): string[] {
  const { steps, disputed, storeIsFree } = solution;
  const turns = turnsOf(level, solution);
  const hints = firstHints(level, solution, count).map((hint) => describeHint(level, hint, turns, steps));
  // That Store is held is part of the answer. It is said only where the hints are true of one edition alone.
  const needsFreeHold = storeIsFree === true && steps.some(({ hold }) => hold);
  return [
    outcomeOf(level, solution),
    ...hints.map((hint, at) => `  Hint ${at + 1}: ${hint}`),
    ...cautionsFor(needsFreeHold, disputed, storeIsFree),
  ];
}
