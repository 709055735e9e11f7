import type { Goal, Level } from "../calculator/rules/level.ts";
import { type AllSolutions, allSolutions } from "../calculator/solver/all-solutions.ts";
import { type NearMiss, nearMisses } from "../calculator/solver/near-miss.ts";
import { rulesOf, type Solution, solve } from "../calculator/solver/solve.ts";
import { type Advice, advise } from "../coach/advice/advise.ts";
import { challengeOf, type Edition } from "../coach/advice/outlook.ts";
import type { Path } from "../coach/level/attempt.ts";
import { locateDeadEnd, locateWin } from "../coach/tracking/endings.ts";
import { follow } from "../coach/tracking/follow.ts";
import { locate } from "../coach/tracking/locate.ts";
import { matchCorrected, matchSighting } from "../coach/tracking/match.ts";
import { suggestionsFor } from "../vision/suggestions.ts";
import { newBudget, serve } from "./serve.ts";

export interface Solved {
  level: Level;
  solutions: Solution[];
  /** What is left of the level's budget. */
  left: number;
}

export interface Advised extends Solved {
  /** That of the goal which is being played. */
  solution: Solution;
  advice: Advice;
}

/** Each press asks about the same level again. */
let latest: Solved | undefined;

function solveLevel(level: Level): Solved {
  if (latest && JSON.stringify(latest.level) === JSON.stringify(level)) return latest;
  const budget = newBudget();
  latest = { level, solutions: solve(level, budget), left: budget.left };
  return latest;
}

const api = {
  solve: solveLevel,
  advise(level: Level, goal: string, path: Path, edition: Edition): Advised {
    const solved = solveLevel(level);
    const solution = solved.solutions.find((one) => String(one.goal) === goal) ?? solved.solutions[0];
    return { ...solved, solution, advice: advise(challengeOf(level, solution, newBudget(), edition), path) };
  },
  nearMiss: ({ level, left }: Solved, goal: Goal): NearMiss => nearMisses(level, [goal], newBudget(left))[0],
  allSolutions: ({ level, left }: Solved, solution: Solution, listed: number): AllSolutions | undefined =>
    allSolutions(level, solution.goal, rulesOf(solution), listed, newBudget(left)),
  suggestionsFor,
  follow,
  locate,
  locateWin,
  locateDeadEnd,
  matchSighting,
  matchCorrected,
};

export type SolverApi = typeof api;
serve(api);
