/** One hand as it is being played. `now` is always a time in milliseconds, as from `Date.now`. */
import { greater } from "../input/join.ts";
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

/** Whether the player has begun it, or a round that it has interrupted, and not finished. */
function isUnderWay(round: Round): boolean {
  return (!round.outcome && hasMoves(round)) || (round.interrupted !== undefined && isUnderWay(round.interrupted));
}

const isSameHand = (one: Round, other: Round): boolean =>
  one.date === other.date && makePuzzleQuery(one.puzzle) === makePuzzleQuery(other.puzzle);

/** Whether the later round holds all that was played in the earlier one. */
export function goesOnFrom(later: Round, earlier: Round): boolean {
  const { merges, typed, interrupted } = earlier;
  const holdsOwn = (round?: Round): boolean =>
    round !== undefined &&
    isSameHand(round, earlier) &&
    (round.outcome !== undefined ||
      (round.typed.startsWith(typed) &&
        String(round.merges.map(textOfMerge)).startsWith(String(merges.map(textOfMerge)))));
  const isOpen = !earlier.outcome && hasMoves(earlier);
  return (
    (!isOpen || holdsOwn(later) || holdsOwn(later.interrupted)) && (!interrupted || goesOnFrom(later, interrupted))
  );
}

const textOfMerge = ({ left, operator, right }: Merge): string => `${left}${operator}${right}`;

/** Of two rounds of one game, the one to go on with: never an untouched one in place of one that has been played. */
export function furtherOf(one: Round, other: Round): Round {
  return greater(one, other, (round) => {
    const isPlayed = hasMoves(round) || round.outcome !== undefined;
    const isOneHand = isSameHand(one, other);
    return [
      isPlayed && round.date ? Date.parse(round.date) : 0,
      goesOnFrom(round, round === one ? other : one),
      isOneHand && round.outcome === "won",
      isOneHand && round.outcome !== undefined,
      round.tickedAt ?? 0,
    ];
  });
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
  return round.date !== daysBefore(today, 1) || !(isInView || isUnderWay(round));
}
