/** Whether the game can still be won from one state, and how. */
import { type GameState, moveOf, type Play, play, sameMove, startOf, type Turn } from "../../calculator/play.ts";
import { Calculator, type Move } from "../../calculator/rules/calculator.ts";
import type { Dispute } from "../../calculator/rules/disputes.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { samePosition } from "../../calculator/rules/position.ts";
import type { Budget } from "../../calculator/solver/budget.ts";
import { type Solution, solve } from "../../calculator/solver/solve.ts";
import { type Attempt, type Failure, pressOf, stateOf } from "../level/attempt.ts";

/** One goal of a level, under one rule for Store. */
export interface Challenge {
  level: Level;
  /** The shortest from the level's start. */
  solution: Solution;
  budget: Budget;
  failed: readonly Failure[];
}

/** What the player's own game has been seen to do. */
export type Edition = Pick<Attempt, "storeIsFree" | "failed">;

export interface Outlook {
  /** Where the presses began. */
  origin: GameState;
  now: Play;
  status: "winnable" | "won" | "lost" | "gave-up";
  ahead: Turn[];
  disputed: Dispute[];
}

/** A solution from the start tells whether holding Store is free, until the game itself has told. */
export function challengeOf(level: Level, solution: Solution, budget: Budget, edition: Edition = {}): Challenge {
  const { storeIsFree, failed = [] } = edition;
  return {
    level: { ...level, goals: [solution.goal], storeIsFree: storeIsFree ?? solution.storeIsFree },
    solution,
    budget,
    failed,
  };
}

export function outlookAfter(challenge: Challenge, moves: readonly Move[], from?: GameState): Outlook {
  const { level, solution, budget } = challenge;
  const origin = from ?? startOf(level);
  const now = play(level, solution.goal, moves, origin);
  const over = { origin, now, ahead: [], disputed: [] };
  if (now.status !== "playing") return { ...over, status: now.status === "won" ? "won" : "lost" };

  // While the player keeps to the solution, no search is needed, and the presses ahead stay put.
  const planned = solution.steps.map(moveOf);
  const isOnTrack =
    !from && level.storeIsFree === solution.storeIsFree && moves.every((move, at) => sameMove(move, planned[at]));
  const [sequence] = isOnTrack
    ? [{ ...solution, steps: solution.steps.slice(moves.length) }]
    : solve({ ...level, moves: now.movesLeft }, budget, now.position);
  // A way that only may work is no advice, if one from the start surely does.
  const isRisky = sequence.disputed.length > 0 && solution.status === "solved" && solution.disputed.length === 0;
  if (sequence.status !== "solved" || isRisky)
    return { ...over, status: sequence.status === "gave-up" ? "gave-up" : "lost" };
  const ahead = play(level, solution.goal, sequence.steps.map(moveOf), stateOf(now)).turns;
  if (!ahead.some((turn) => hasFailed(challenge, turn)))
    return { origin, now, status: "winnable", ahead, disputed: sequence.disputed };

  // Only winnable positions are followed, so this search is small.
  for (const move of new Calculator(level, { storeIsFree: false, disputed: true }).moves) {
    const [turn] = play(level, solution.goal, [move], stateOf(now)).turns;
    if (hasFailed(challenge, turn) || (move.hold && samePosition(turn.before, turn.after))) continue;
    const next = outlookAfter(challenge, [...moves, move], from);
    if (next.status === "won" || next.status === "winnable")
      return { ...next, now, status: "winnable", ahead: [turn, ...next.ahead] };
  }
  return { ...over, status: "lost" };
}

export const failureOf = (level: Level, { move, before }: Turn): Failure => ({
  ...pressOf(level, move),
  display: before.display,
});

function hasFailed({ level, failed }: Challenge, turn: Turn): boolean {
  const { button, place, hold, display } = failureOf(level, turn);
  return failed.some(
    (one) => one.button === button && one.place === place && one.hold === hold && one.display === display,
  );
}

/** The outlook that holds for all of them, if there is one: the same presses then show the same numbers. */
export function commonOutlook({ level, solution }: Challenge, outlooks: readonly Outlook[]): Outlook | undefined {
  const [{ status }] = outlooks;
  if (outlooks.some((other) => other.status !== status)) return undefined;
  if (status !== "winnable") return outlooks[0];
  const looksOf = (turns: readonly Turn[]): string => turns.map(({ label, shows }) => `${label} ${shows}`).join();
  return outlooks.find(({ ahead }) => {
    const moves = ahead.map(({ move }) => move);
    return outlooks.every(
      ({ now }) => looksOf(play(level, solution.goal, moves, stateOf(now)).turns) === looksOf(ahead),
    );
  });
}
