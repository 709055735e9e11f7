import fc from "fast-check";
import { expect, it } from "vitest";
import { daysBefore } from "../../src/twenty-four/dates.ts";
import { newRound } from "../../src/twenty-four/round.ts";
import { mergeScores, scoreAfter, streakOf, withDates } from "../../src/twenty-four/score.ts";
import { SEED } from "../support/levels.ts";

const TODAY = "2027-03-05";
const YESTERDAY = daysBefore(TODAY, 1);
const NONE = { streak: 0 };
const won = (more) => ({ ...newRound({ hand: [1, 2, 3, 4], target: "24" }), outcome: "won", seconds: 30, ...more });
const twelveDays = Array.from({ length: 12 }, (_, day) => won({ date: daysBefore(TODAY, 12 - day) })).reduce(
  scoreAfter,
  NONE,
);

it("a win lengthens the streak, giving up ends it, and a chosen hand does not count", () => {
  const score = { streak: 2, best: 40 };
  expect(scoreAfter(score, won())).toEqual({ streak: 3, best: 30 });
  expect(scoreAfter(score, won({ seconds: 50 }))).toEqual({ streak: 3, best: 40 });
  expect(scoreAfter(score, won({ isHelped: true }))).toEqual({ streak: 3, best: 40 });
  expect(scoreAfter(score, won({ outcome: "given up" }))).toEqual({ streak: 0, best: 40 });
  expect(scoreAfter(score, won({ isChosen: true }))).toEqual(score);
});

it("a daily streak counts each day once, and ends with a day that is missed or given up", () => {
  expect(streakOf(twelveDays, TODAY)).toBe(12);
  expect(streakOf(scoreAfter(twelveDays, won({ date: YESTERDAY })), TODAY)).toBe(12);
  expect(streakOf(scoreAfter(twelveDays, won({ date: TODAY })), TODAY)).toBe(13);
  expect(streakOf(twelveDays, daysBefore(TODAY, -1))).toBe(0);
  expect(streakOf(scoreAfter(twelveDays, won({ date: TODAY, outcome: "given up" })), TODAY)).toBe(0);
});

it("a daily streak from an earlier release goes on, unless its last win is too long ago", () => {
  expect(streakOf(scoreAfter({ streak: 12 }, won({ date: TODAY })), TODAY)).toBe(13);
  expect(streakOf(withDates({ streak: 12 }, YESTERDAY), TODAY)).toBe(12);
  expect(streakOf(withDates({ streak: 12 }, daysBefore(TODAY, 2)), TODAY)).toBe(0);
});

it.each([twelveDays, { streak: 12, best: 30 }])("a streak of 12 survives a copy that only looked (%#)", (score) => {
  const merged = mergeScores(NONE, score);
  expect([streakOf(merged, TODAY), merged.best]).toEqual([12, 30]);
});

it("days that were won on two devices make one streak", () => {
  expect(streakOf(mergeScores(twelveDays, scoreAfter(NONE, won({ date: TODAY }))), TODAY)).toBe(13);
});

it("merging is commutative, associative and idempotent, and shortens no streak", () => {
  const dates = Array.from({ length: 6 }, (_, day) => daysBefore(TODAY, 5 - day));
  const anyScore = fc.record(
    { streak: fc.nat(4), best: fc.nat(4), daysWon: fc.subarray(dates) },
    { requiredKeys: ["streak"] },
  );
  const laws = fc.property(anyScore, anyScore, anyScore, (a, b, c) => {
    expect(mergeScores(a, b)).toEqual(mergeScores(b, a));
    expect(mergeScores(mergeScores(a, b), c)).toEqual(mergeScores(a, mergeScores(b, c)));
    expect(mergeScores(a, a)).toEqual(a);
    expect(streakOf(mergeScores(a, b), TODAY)).toBeGreaterThanOrEqual(streakOf(a, TODAY));
  });
  fc.assert(laws, { seed: SEED, numRuns: 500 });
});
