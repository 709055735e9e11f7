import { LIMITS } from "../../input/limits.ts";
import { type Goal, type Level, targetOf } from "../rules/level.ts";
import { Search, type SearchOptions } from "./search.ts";
import { isShowable, type Solution, solve } from "./solve.ts";

/** Help for a goal that has no solution. */
export interface NearMiss {
  /** A solution with a few more moves, if there is one. */
  longer?: Solution;
  /** The numbers nearest to the goal within the limit, nearest first. None for a word. */
  closest: { number: number; moves: number }[];
  /** Whether the goal is a word, and no key can show one. */
  lacksLetters: boolean;
}

const EXTRA_MOVES = 5;
const CLOSEST = 3;

export function nearMiss(level: Level, goal: Goal, options: SearchOptions = {}): NearMiss {
  const moves = Math.min(level.moves + EXTRA_MOVES, LIMITS.moves);
  const [longer] = solve({ ...level, goals: [goal], moves }, options);
  return {
    longer: longer.status === "solved" ? longer : undefined,
    closest: typeof goal === "string" ? [] : closestTo(targetOf(goal), level, options),
    lacksLetters: !isShowable(level, goal),
  };
}

function closestTo(goal: number, level: Level, options: SearchOptions): NearMiss["closest"] {
  const closest: NearMiss["closest"] = [];
  const gap = (number: number): number => Math.abs(number - goal);
  new Search(level, { storeIsFree: level.storeIsFree ?? false, disputed: false }, options).run(
    level.moves,
    (_state, number, moves) => {
      if (closest.length === CLOSEST && gap(number) >= gap(closest[CLOSEST - 1].number)) return false;
      if (closest.some((known) => known.number === number)) return false;
      closest.push({ number, moves });
      closest.sort((one, other) => gap(one.number) - gap(other.number)).splice(CLOSEST);
      return false;
    },
  );
  return closest;
}
