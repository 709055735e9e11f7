/** What a screen with no number to go by says about the open level: that it is won, or that only CLR helps. */
import { play } from "../../calculator/play.ts";
import { Calculator } from "../../calculator/rules/calculator.ts";
import { Budget } from "../../calculator/solver/budget.ts";
import { solve } from "../../calculator/solver/solve.ts";
import { type Advice, advise } from "../advice/advise.ts";
import { type Challenge, challengeOf, failureOf } from "../advice/outlook.ts";
import { type Path, pressOf, stateOf } from "../level/attempt.ts";
import { levelOf } from "../level/puzzle.ts";
import { chosenGoal, progressIn, type Revision } from "../level/record.ts";
import type { GameSeen } from "../level/reduce.ts";
import { goalsInTurn } from "./locate.ts";

/** What the player was told at the end of a path, for each goal in turn. */
export function advicesAt(record: Revision, path: Path): { challenge: Challenge; advice: Advice }[] {
  const [level, budget] = [levelOf(record.puzzle), new Budget()];
  if (!level) return [];
  return goalsInTurn(record, solve(level, budget)).map((solution) => {
    const challenge = challengeOf(level, solution, budget, record.attempt);
    return { challenge, advice: advise(challenge, path) };
  });
}

/** How each press that can be made next would leave the game. */
function outcomesOf({ level, solution }: Challenge, { now }: Advice): string[] {
  const { moves } = new Calculator(level, { storeIsFree: false, disputed: true });
  return moves.map((move) => play(level, solution.goal, [move], stateOf(now)).status);
}

/** If the game was `watched` one press from a goal, that is the one. Presses that were ticked up to the win stay. */
export function locateWin(record: Revision, watched?: Path): GameSeen {
  for (const { challenge, advice } of watched ? advicesAt(record, watched) : []) {
    if (!watched || advice.status !== "winnable" || advice.ahead.length !== 1) continue;
    const isOnly = outcomesOf(challenge, advice).filter((status) => status === "won").length === 1;
    const presses = [...watched.presses, pressOf(challenge.level, advice.ahead[0].move)];
    const path: Path = isOnly ? { ...watched, presses } : { presses: [], ending: "win" };
    return { type: "gameSeen", goal: String(challenge.solution.goal), path };
  }
  const { path, won } = progressIn(record);
  const isTicked = won !== undefined && advicesAt(record, path).some(({ advice }) => advice.status === "won");
  return { type: "gameSeen", goal: chosenGoal(record), path: isTicked ? path : { presses: [], ending: "win" } };
}

/**
 * After ERROR or an overflow, or a display that no press explains. If no press could have ended so where the game was
 * `watched`, the advised one has failed.
 */
export function locateDeadEnd(record: Revision, watched?: Path, isError = true): GameSeen {
  const [failed] = (watched ? advicesAt(record, watched).slice(0, 1) : [])
    .filter(({ advice }) => advice.status === "winnable" && !advice.question)
    .filter(({ challenge, advice }) => !(isError && outcomesOf(challenge, advice).includes("error")))
    .map(({ challenge, advice }) => failureOf(challenge.level, advice.ahead[0]));
  return { type: "gameSeen", goal: chosenGoal(record), path: { presses: [], ending: "dead end" }, failed };
}
