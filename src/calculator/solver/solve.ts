import type { Rules } from "../rules/calculator.ts";
import type { Dispute } from "../rules/disputes.ts";
import { KINDS } from "../rules/key-kinds.ts";
import { closingMoves, type Goal, hasKey, hasStore, type Level, targetOf } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";
import { Budget } from "./budget.ts";
import { Search } from "./search.ts";
import { playOut, type Step } from "./steps.ts";

export interface Solution {
  goal: Goal;
  /** `none` is proven; `gave-up` means that the search ran out of room or budget first. */
  status: "solved" | "none" | "gave-up";
  /** Free holds are not counted. Null unless solved. */
  moves: number | null;
  steps: Step[];
  /** The disputed rules that the steps rely on. */
  disputed: Dispute[];
  /** On a level with Store: whether holds are free in this answer. */
  storeIsFree?: boolean;
}

/** A shortest solution for each goal, from the start or from a position in play. */
export function solve(level: Level, budget = new Budget(), from?: Position): Solution[] {
  const withStore = hasStore(level);
  const solutions = level.goals.map((goal): Solution => {
    const unsolved: Solution = { goal, status: "none", moves: null, steps: [], disputed: [] };
    if (withStore) unsolved.storeIsFree = level.storeIsFree ?? false;
    return unsolved;
  });

  let metDispute = false;
  for (const rules of rulesToTry(level, withStore)) {
    const open = solutions.filter(({ goal, status }) => status === "none" && isShowable(level, goal));
    if (open.length === 0 || (rules.disputed && !metDispute)) break;
    const search = new Search(level, rules, budget, from);
    const { finds, gaveUp } = findTargets(
      search,
      open.map(({ goal }) => targetOf(goal)),
      level.moves,
    );
    open.forEach((solution, index) => {
      const find = finds[index];
      if (!find && gaveUp) solution.status = "gave-up";
      if (!find || find.depth + closingMoves(solution.goal) > level.moves) return;
      const { moves, steps, disputed } = playOut(search.calculator, search.sequenceTo(find.state), solution.goal, from);
      solution.status = "solved";
      solution.moves = moves;
      solution.steps = steps;
      solution.disputed = disputed;
      if (withStore) solution.storeIsFree = rules.storeIsFree;
    });
    metDispute ||= search.calculator.refusedDispute;
  }
  return solutions;
}

/** The rules under which a solution was found. */
export function rulesOf(solution: Solution): Rules {
  return { storeIsFree: solution.storeIsFree ?? false, disputed: solution.disputed.length > 0 };
}

interface Find {
  state: number;
  depth: number;
}

/** One search serves all of a level's goals. */
function findTargets(
  search: Search,
  targets: number[],
  limit: number,
): { finds: (Find | undefined)[]; gaveUp: boolean } {
  const finds: (Find | undefined)[] = targets.map(() => undefined);
  let missing = targets.length;
  const outcome = search.run(limit, (state, display, depth) => {
    for (let index = 0; index < targets.length; index++) {
      if (targets[index] !== display || finds[index]) continue;
      finds[index] = { state, depth };
      missing--;
    }
    return missing === 0;
  });
  return { finds, gaveUp: outcome === "gave-up" };
}

export function isShowable(level: Level, goal: Goal): boolean {
  return typeof goal === "number" || hasKey(level, KINDS.letters);
}

/** Safest first: a solution with paid holds works in both editions, and one under the agreed rules surely works. */
function rulesToTry(level: Level, withStore: boolean): Rules[] {
  const editions = withStore && level.storeIsFree === undefined ? [false, true] : [level.storeIsFree ?? false];
  const rules: Rules[] = [];
  for (const disputed of [false, true]) for (const storeIsFree of editions) rules.push({ storeIsFree, disputed });
  return rules;
}
