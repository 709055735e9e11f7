import type { Goal, Level } from "../calculator/rules/level.ts";
import type { Position } from "../calculator/rules/position.ts";
import { type AllSolutions, allSolutions } from "../calculator/solver/all-solutions.ts";
import { type NearMiss, nearMiss } from "../calculator/solver/near-miss.ts";
import { rulesOf, type Solution, solve } from "../calculator/solver/solve.ts";
import { suggestionsFor } from "../vision/check/second-thoughts.ts";
import { SEARCH_PROGRESS, serve } from "./serve.ts";

const api = {
  solve: (level: Level, from?: Position): Solution[] => solve(level, SEARCH_PROGRESS, from),
  nearMiss: (level: Level, goal: Goal): NearMiss => nearMiss(level, goal, SEARCH_PROGRESS),
  allSolutions: (level: Level, solution: Solution, listed: number): AllSolutions | undefined =>
    allSolutions(level, solution.goal, rulesOf(solution), listed, SEARCH_PROGRESS),
  suggestionsFor,
};

export type SolverApi = typeof api;
serve(api);
