/** One hand as it is being played. `now` is always a time in milliseconds, as from `Date.now`. */
import { dateAt, daysBefore } from "./dates.ts";
import { makePuzzleQuery, type Puzzle } from "./hand.ts";
import type { Merge } from "./merges.ts";

export type RoundOutcome = "won" | "given up";

export interface Round {
  puzzle: Puzzle;
  /** For a daily hand. */
  date?: string;
  /** A hand that the player chose does not count toward the scores. */
  isChosen?: boolean;
  /** The round that this chosen hand interrupted, to go on with afterwards. */
  interrupted?: Omit<Round, "interrupted">;
  merges: Merge[];
  typed: string;
  /** How many hints are showing at this position. */
  hints: number;
  /** Whether a hint was taken, or the solver asked, at any time. */
  isHelped?: boolean;
  seconds: number;
  /** When it was dealt, or `seconds` last went up. */
  tickedAt?: number;
  outcome?: RoundOutcome;
  /** Whether the player ended it by saying that the hand cannot be solved. */
  isCalledImpossible?: boolean;
}

/** For how long after its clock last ran a round counts as still in front of the player. */
const PAUSE = 10 * 60 * 1000;

export function newRound(puzzle: Puzzle, date?: string): Round {
  return { puzzle, date, merges: [], typed: "", hints: 0, seconds: 0 };
}

export function hasMoves({ merges, typed }: Round): boolean {
  return merges.length > 0 || typed !== "";
}

/** The round to play when the player picks a hand. If that hand is being played already, it goes on where it was. */
export function chosenRound(puzzle: Puzzle, current?: Round): Round {
  if (!current) return { ...newRound(puzzle), isChosen: true };
  const { interrupted, ...own } = current;
  const isOpenHand = (round: Round): boolean =>
    !round.outcome && makePuzzleQuery(round.puzzle) === makePuzzleQuery(puzzle);
  if (isOpenHand(current)) return current;
  if (interrupted && isOpenHand(interrupted)) return interrupted;
  return { ...newRound(puzzle), isChosen: true, interrupted: interrupted ?? (own.outcome ? undefined : own) };
}

export function isSameSecond(one: number, other: number): boolean {
  return Math.floor(one / 1000) === Math.floor(other / 1000);
}

/** Counts each second of the device's clock once, however many tabs report it. */
export function ticked(round: Round, now: number): Round {
  if (round.outcome || isSameSecond(round.tickedAt ?? 0, now)) return round;
  return { ...round, seconds: round.seconds + 1, tickedAt: now };
}

/** Whether a daily round is to give way to today's. Yesterday's may be finished first, and its result be seen. */
export function isOutOfDate(round: Round, now: number): boolean {
  const today = dateAt(now);
  if (round.date === today) return false;
  const isInView = now - (round.tickedAt ?? 0) < PAUSE;
  const isUnderWay = !round.outcome && hasMoves(round);
  return round.date !== daysBefore(today, 1) || !(isInView || isUnderWay);
}
