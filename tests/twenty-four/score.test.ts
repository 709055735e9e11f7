import fc from "fast-check";
import { expect, it } from "vitest";
import { daysBefore } from "../../src/twenty-four/dates.ts";
import { newRound } from "../../src/twenty-four/round.ts";
import { mergeScores, NO_SCORE, scoreAfter, streakOf } from "../../src/twenty-four/score.ts";
import { SEED } from "../support/levels.ts";

const TODAY = "2027-03-05";
const YESTERDAY = daysBefore(TODAY, 1);
const won = (more) => ({ ...newRound({ hand: [1, 2, 3, 4], target: "24" }), outcome: "won", seconds: 30, ...more });
const after = (score, round) => scoreAfter(score, round, 100);
const twelveDays = Array.from({ length: 12 }, (_, day) => won({ date: daysBefore(TODAY, 12 - day) })).reduce(
  after,
  NO_SCORE,
);

it("a win lengthens the streak, giving up ends it, and a chosen hand does not count", () => {
  const score = [won({ seconds: 40 }), won({ seconds: 45 })].reduce(after, NO_SCORE);
  const shownAfter = (round) => [streakOf(after(score, round)), after(score, round).best];
  expect(shownAfter(won())).toEqual([3, 30]);
  expect(shownAfter(won({ seconds: 50 }))).toEqual([3, 40]);
  expect(shownAfter(won({ isHelped: true }))).toEqual([3, 40]);
  expect(shownAfter(won({ outcome: "given up" }))).toEqual([0, 40]);
  expect(after(score, won({ isChosen: true }))).toEqual(score);
});

it("a result counts even if the clock has been put back", () => {
  const broken = scoreAfter(scoreAfter(NO_SCORE, won(), 900), won({ outcome: "given up" }), 5);
  expect([streakOf(broken), streakOf(scoreAfter(broken, won(), 1))]).toEqual([0, 1]);
});

it("a daily streak counts each day once, and ends with a day that is missed or given up", () => {
  expect(streakOf(twelveDays, TODAY)).toBe(12);
  expect(streakOf(after(twelveDays, won({ date: YESTERDAY })), TODAY)).toBe(12);
  expect(streakOf(after(twelveDays, won({ date: TODAY })), TODAY)).toBe(13);
  expect(streakOf(twelveDays, daysBefore(TODAY, -1))).toBe(0);
  expect(streakOf(after(twelveDays, won({ date: TODAY, outcome: "given up" })), TODAY)).toBe(0);
});

it("a streak survives a copy that only looked", () => {
  const merged = mergeScores(NO_SCORE, after(twelveDays, won()));
  expect([streakOf(merged, TODAY), streakOf(merged), merged.best]).toEqual([12, 1, 30]);
});

it("days that were won on two devices make one streak", () => {
  expect(streakOf(mergeScores(twelveDays, after(NO_SCORE, won({ date: TODAY }))), TODAY)).toBe(13);
});

it("merging is commutative, associative and idempotent, and shortens no daily streak", () => {
  const dates = Array.from({ length: 6 }, (_, day) => daysBefore(TODAY, 5 - day));
  const anyScore = fc
    .record(
      { brokenAt: fc.nat(4), wonAt: fc.subarray([1, 2, 3, 4, 5]), best: fc.nat(4), daysWon: fc.subarray(dates) },
      { requiredKeys: ["brokenAt", "wonAt", "daysWon"] },
    )
    .map((score) => ({ ...score, wonAt: score.wonAt.filter((time) => time > score.brokenAt) }));
  const laws = fc.property(anyScore, anyScore, anyScore, (a, b, c) => {
    expect(mergeScores(a, b)).toEqual(mergeScores(b, a));
    expect(mergeScores(mergeScores(a, b), c)).toEqual(mergeScores(a, mergeScores(b, c)));
    expect(mergeScores(a, a)).toEqual(a);
    expect(streakOf(mergeScores(a, b), TODAY)).toBeGreaterThanOrEqual(streakOf(a, TODAY));
  });
  fc.assert(laws, { seed: SEED, numRuns: 500 });
});
