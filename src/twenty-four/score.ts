/** The streak and the best time in one way to play. */
import * as v from "valibot";
import { daysBefore } from "./dates.ts";
import type { Round } from "./round.ts";

export interface Score {
  /** Wins in a row that have no dates: those of dealt hands, and daily ones as earlier releases stored them. */
  streak: number;
  /** In seconds. */
  best?: number;
  /** The dates of the daily hands that were won, in order. Their streak ends by itself when a day is missed. */
  daysWon?: string[];
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const StoredScore: v.GenericSchema<unknown, Score> = v.object({
  streak: Count,
  best: v.optional(Count),
  daysWon: v.optional(v.array(v.string())),
});

/** Far more than anyone has played. It keeps a damaged number from filling storage with dates. */
const MOST_DAYS = 10_000;

/** `date` is that of the daily hand in play, which need not have been won yet. */
export function streakOf({ streak, daysWon }: Score, date?: string): number {
  if (date === undefined) return streak;
  const won = new Set(daysWon);
  const last = won.has(date) ? date : daysBefore(date, 1);
  let days = 0;
  while (won.has(daysBefore(last, days))) days++;
  return Math.max(streak, days);
}

/** Turns a daily streak that has no dates into one whose last win was on `date`. */
export function withDates(score: Score, date: string): Score {
  const days = Array.from({ length: Math.min(score.streak, MOST_DAYS) }, (_, back) => daysBefore(date, back));
  return { ...score, streak: 0, daysWon: unionOf(score.daysWon, days) };
}

/** A win makes the streak longer, and giving up ends it. A time counts only without help. */
export function scoreAfter(score: Score, { outcome, date, isChosen, isHelped, seconds }: Round): Score {
  if (isChosen || !outcome) return score;
  if (outcome === "given up") return { streak: 0, best: score.best };
  const best = isHelped ? score.best : shorterOf(score.best, seconds);
  if (date === undefined) return { streak: score.streak + 1, best };
  return { streak: 0, best, daysWon: unionOf(withDates(score, daysBefore(date, 1)).daysWon, [date]) };
}

/**
 * Joins two copies of a score, so that neither loses anything. Each part is a maximum, a minimum or a union, which
 * makes the whole commutative, associative and idempotent: backups can be restored in any order, and twice.
 */
export function mergeScores(one: Score, other: Score): Score {
  return {
    streak: Math.max(one.streak, other.streak),
    best: shorterOf(one.best, other.best),
    daysWon: (one.daysWon || other.daysWon) && unionOf(one.daysWon, other.daysWon),
  };
}

function shorterOf(one?: number, other?: number): number | undefined {
  return one === undefined || other === undefined ? (one ?? other) : Math.min(one, other);
}

function unionOf(some: readonly string[] = [], others: readonly string[] = []): string[] {
  return [...new Set([...some, ...others])].sort();
}
