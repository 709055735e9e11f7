/** What `solve --explain` and `solve --hints` add to an answer, or give in its place. */
import { type Hint, ladderOf } from "../calculator/hints.ts";
import { turnsOf } from "../calculator/play.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { Solution } from "../calculator/solver/solve.ts";
import { numbersThrough } from "../calculator/working.ts";
import { describeHint } from "../words/hints.ts";
import { cautionsFor, describePress, outcomeOf } from "../words/levels.ts";

/** `through` is public: every number from the key's own result to the step's `display`. */
export function withWorking<T extends Pick<Solution, "steps">>(level: Level, solution: T, storeIsFree?: boolean): T {
  const turns = turnsOf(level, { steps: solution.steps, storeIsFree });
  return { ...solution, steps: solution.steps.map((step, at) => ({ ...step, through: numbersThrough(turns[at]) })) };
}

export function firstHints(level: Level, solution: Solution, count: number): Hint[] {
  return ladderOf(level, turnsOf(level, solution)).slice(0, count);
}

export function describeHints(level: Level, solution: Solution, count: number): string[] {
  const { steps, disputed, storeIsFree } = solution;
  const hints = firstHints(level, solution, count).map((hint) =>
    describeHint(hint, hint.kind === "press" ? describePress(steps[hint.step - 1]) : undefined),
  );
  // That Store is held is part of the answer. It is said only where the hints are true of one edition alone.
  const needsFreeHold = storeIsFree === true && steps.some(({ hold }) => hold);
  return [
    outcomeOf(level, solution),
    ...hints.map((hint, at) => `  Hint ${at + 1}: ${hint}`),
    ...cautionsFor(needsFreeHold, disputed, storeIsFree),
  ];
}
