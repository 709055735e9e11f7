/** The streak and the best time in one way to play. */
import { daysBefore } from "./dates.ts";
import type { Round } from "./round.ts";

/** Times are in milliseconds since 1970. */
export interface Score {
  /** In seconds. */
  best?: number;
  /** When a dealt hand was last given up, and when each one since then was won. */
  brokenAt: number;
  wonAt: number[];
  /** The dates of the daily hands that were won, in order. Their streak ends by itself when a day is missed. */
  daysWon: string[];
  /** The date of the last one that was given up. */
  dayGivenUp?: string;
}

export const NO_SCORE: Score = { brokenAt: 0, wonAt: [], daysWon: [] };

/** `date` is that of the daily hand in play, which need not have been won yet. */
export function streakOf({ wonAt, daysWon, dayGivenUp }: Score, date?: string): number {
  if (date === undefined) return wonAt.length;
  const won = new Set(daysWon);
  const last = won.has(date) || date === dayGivenUp ? date : daysBefore(date, 1);
  let days = 0;
  while (won.has(daysBefore(last, days))) days++;
  return days;
}

/** A win makes the streak longer, and giving up ends it. A time counts only without help. */
export function scoreAfter(score: Score, { outcome, date, isChosen, isHelped, seconds }: Round, now: number): Score {
  if (isChosen || !outcome) return score;
  // A clock that has been put back must not swallow the result.
  const time = Math.max(now, score.brokenAt + 1, (score.wonAt.at(-1) ?? 0) + 1);
  const result: Partial<Score> =
    outcome === "won"
      ? { best: isHelped ? undefined : seconds, ...(date ? { daysWon: [date] } : { wonAt: [time] }) }
      : { ...(date ? { dayGivenUp: date } : { brokenAt: time }) };
  return mergeScores(score, { ...NO_SCORE, ...result });
}

/**
 * Joins two copies of a score. Each part is a maximum, a minimum or a union, which makes the whole commutative,
 * associative and idempotent: backups can be restored in any order, and twice.
 */
export function mergeScores(one: Score, other: Score): Score {
  const brokenAt = Math.max(one.brokenAt, other.brokenAt);
  const given = <T>(...values: (T | undefined)[]): T[] => values.filter((value) => value !== undefined);
  const rising = (a: number, b: number): number => a - b;
  return {
    best: given(one.best, other.best).sort(rising)[0],
    brokenAt,
    wonAt: [...new Set([...one.wonAt, ...other.wonAt])].filter((time) => time > brokenAt).sort(rising),
    daysWon: [...new Set([...one.daysWon, ...other.daysWon])].sort(),
    dayGivenUp: given(one.dayGivenUp, other.dayGivenUp).sort().at(-1),
  };
}
