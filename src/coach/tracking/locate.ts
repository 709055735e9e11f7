/** Works out from clues where in a level the game is, and which goal to advise on from there. */
import { type GameState, play, startOf } from "../../calculator/play.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { hasKey, hasStore, type Level } from "../../calculator/rules/level.ts";
import { NOTHING, samePosition } from "../../calculator/rules/position.ts";
import { Budget } from "../../calculator/solver/budget.ts";
import { type Solution, solve } from "../../calculator/solver/solve.ts";
import { advise } from "../advice/advise.ts";
import { type Challenge, challengeOf } from "../advice/outlook.ts";
import { AT_THE_START, type Path, playsOf, pressOf, stateOf } from "../level/attempt.ts";
import { levelOf } from "../level/puzzle.ts";
import { chosenGoal, progressIn, type Revision } from "../level/record.ts";
import type { GameSeen } from "../level/reduce.ts";
import { type Clues, fitsClues } from "./clues.ts";
import { retrace, type Trail } from "./retrace.ts";

const isSameState = (one: GameState, other: GameState): boolean =>
  one.movesLeft === other.movesLeft && samePosition(one, other);

export function statesAfter(level: Level, path: Path): GameState[] {
  return (path.ending ? [] : playsOf(level, undefined, path)).flatMap((now) =>
    now.status === "playing" ? stateOf(now) : [],
  );
}

/**
 * Undefined if no presses lead to such a state. Presses that were ticked off are not relied on, since the game may
 * have gone another way. `watched` is the path on which a camera last saw the game, and that is.
 */
export function locate(record: Revision, clues: Clues, watched?: Path): GameSeen | undefined {
  const level = levelOf(record.puzzle);
  if (!level) return undefined;
  const budget = new Budget();
  const solutions = goalsInTurn(record, solve(level, budget), clues.goals);
  const likely = record.attempt.storeIsFree ?? solutions[0].storeIsFree;
  // The other rule for Store is the last resort, since CLR would often pass for a free hold.
  const isOpen = hasStore(level) && level.storeIsFree === undefined;
  const isPaid = likely && record.attempt.storeIsFree === undefined && watched && isPaidHold(level, watched, clues);
  const storeRules = !isOpen ? [likely] : isPaid ? [false] : [likely, !likely];

  for (const storeIsFree of storeRules) {
    for (const before of watched ? [watched, AT_THE_START] : [AT_THE_START]) {
      const edition = { ...level, storeIsFree };
      const trails = retrace(edition, statesAfter(edition, before), clues);
      if (trails.length === 0) continue;
      const options = solutions.map((solution) => {
        const [goal, challenge] = [
          String(solution.goal),
          challengeOf(level, solution, budget, { ...record.attempt, storeIsFree }),
        ];
        const found = pathTo(edition, trails, before, progressIn(record, goal).path, clues);
        const path = watched && (found.from?.length ?? 0) > 1 ? assuming(challenge, found, before) : found;
        return { goal, path, status: advise(challenge, path).status };
      });
      // Presses that are lost for one goal may suit another.
      const { goal, path } =
        options.find(({ status }) => status === "won") ??
        options.find(({ status }) => status === "winnable" || status === "unclear") ??
        options[0];
      return { type: "gameSeen", goal, path, storeIsFree: storeIsFree === likely ? undefined : storeIsFree };
    }
  }
  return undefined;
}

/** Whether the moves have fallen by one and nothing else has changed, which a hold explains best. */
function isPaidHold(level: Level, watched: Path, clues: Clues): boolean {
  return (
    clues.display !== undefined &&
    !hasKey(level, KINDS.lock) &&
    statesAfter({ ...level, storeIsFree: true }, watched).some((state) =>
      fitsClues({ ...state, memory: state.display, movesLeft: state.movesLeft - 1 }, clues),
    )
  );
}

/** The open goals come first, beginning with the chosen one. A goal that is only ticked off may yet be played. */
export function goalsInTurn(record: Revision, solutions: readonly Solution[], shown?: readonly string[]): Solution[] {
  const wonOf = ({ goal }: Solution): string | undefined => progressIn(record, String(goal)).won;
  const rankOf = (one: Solution): number => (wonOf(one) ? 2 : 0) + (String(one.goal) === chosenGoal(record) ? 0 : 1);
  const visible = solutions.filter(({ goal }) => shown?.includes(String(goal)) ?? true);
  const left = visible.filter((one) => wonOf(one) !== "seen");
  return (left.length > 0 ? left : visible).sort((one, other) => rankOf(one) - rankOf(other));
}

/** It names presses only where no others can have been made. */
function pathTo(level: Level, trails: readonly Trail[], before: Path, ticked: Path, clues: Clues): Path {
  const [{ state, moves, isOnly }] = trails;
  // Whatever wins with an empty Store also wins after a free hold.
  if (fitsClues(startOf(level), clues) && startOf(level).memory === NOTHING) return AT_THE_START;
  if (trails.length > 1) return { from: trails.map((trail) => trail.state), presses: [] };
  if (isOnly && (before.from?.length ?? 1) === 1)
    return { from: before.from, presses: [...before.presses, ...moves.map((move) => pressOf(level, move))] };
  const ends = statesAfter(level, ticked);
  return ends.length === 1 && isSameState(ends[0], state) ? ticked : { from: [state], presses: [] };
}

/** A player who follows along has no hand free for a question, and has most likely done as they were advised. */
function assuming(challenge: Challenge, { from = [] }: Path, before: Path): Path {
  const { now, ahead, status } = advise(challenge, before);
  const moves = status === "winnable" ? ahead.map(({ move }) => move) : [];
  const advised = [...moves.keys()].map((count) =>
    stateOf(play(challenge.level, undefined, moves.slice(0, count), stateOf(now))),
  );
  const likeliest = advised.flatMap((state) => from.filter((other) => isSameState(state, other)));
  return { from: [...new Set([...likeliest, ...from])], presses: [], isAssumed: true };
}
