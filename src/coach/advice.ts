/** What to tell a player who has got so far. */
import { moveOf, type Play, play, sameMove, type Turn } from "../calculator/play.ts";
import type { Dispute } from "../calculator/rules/disputes.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { Solution } from "../calculator/solver/solve.ts";
import type { Progress } from "./open-level.ts";

export interface Advice {
  /** `lost` can be won again after CLR; `none` cannot be won even from the start. */
  status: "winnable" | "won" | "lost" | "none" | "gave-up";
  /** The presses that win: from here, or if it is lost, from the start. */
  ahead: Turn[];
  disputed: Dispute[];
  /** The index of the press that lost it, where that is known. */
  mistake?: number;
}

/** The level on which some progress was made. A solution from the start tells the edition, until the game does. */
export function playedLevel(level: Level, solution: Solution, { from, storeIsFree }: Progress): Level {
  return { ...level, ...from, goals: [solution.goal], storeIsFree: storeIsFree ?? solution.storeIsFree };
}

/** Where some progress has left the game. */
export function playOn(level: Level, solution: Solution, progress: Progress): Play {
  return play(playedLevel(level, solution, progress), solution.goal, progress.presses);
}

/** The advice, as long as the player keeps to the solution. That needs no search, and the presses ahead stay put. */
export function adviceOnTrack(level: Level, solution: Solution, progress: Progress): Advice | undefined {
  const { presses, from } = progress;
  const moves = solution.steps.map(moveOf);
  const played = playedLevel(level, solution, progress);
  const keepsToIt =
    !from && played.storeIsFree === solution.storeIsFree && presses.every((move, at) => sameMove(move, moves[at]));
  if (!keepsToIt) return undefined;
  const ahead = play(played, solution.goal, moves).turns.slice(presses.length);
  const status = solution.status !== "solved" ? solution.status : ahead.length > 0 ? "winnable" : "won";
  return { status, ahead, disputed: solution.disputed };
}
