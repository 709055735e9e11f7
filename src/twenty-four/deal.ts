import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Form, hasFraction } from "./form.ts";
import type { Puzzle } from "./hand.ts";
import { Solver } from "./solver.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface DealOptions {
  highest: 9 | 13;
  /** `any` includes hands that cannot be solved. */
  wanted: Difficulty | "solvable" | "any";
}

export const LARGEST_SEED = 2 ** 31 - 1;

export function randomSeed(): number {
  return Math.floor(Math.random() * LARGEST_SEED);
}

/** Hard: one solution, or none without a fraction. Medium: two or three. Easy: more. */
export function difficultyOf(solutions: readonly Form[]): Difficulty | undefined {
  if (solutions.length === 0) return undefined;
  if (solutions.length === 1 || solutions.every(hasFraction)) return "hard";
  return solutions.length <= 3 ? "medium" : "easy";
}

function diceFor(seed: number): (least: number, most: number) => number {
  const random = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  random.jump();
  return (least, most) => uniformInt(random, least, most);
}

/** Rejection sampling: it deals until a hand is as wanted. The same seed and options give the same deal. */
export function deal(seed: number, { highest, wanted }: DealOptions): Puzzle {
  const roll = diceFor(seed);
  const solver = new Solver();
  for (;;) {
    const hand = Array.from({ length: 4 }, () => roll(1, highest));
    const isWanted =
      wanted === "any" ||
      (solver.isSolvable(hand) && (wanted === "solvable" || wanted === difficultyOf(solver.solve(hand))));
    if (isWanted) return { hand, target: "24" };
  }
}

/** The first seed from this one on whose deal needs no fraction: a newcomer would not think of one. */
export function gentleSeed(seed: number, options: DealOptions): number {
  const solutions = new Solver().solve(deal(seed, options).hand);
  return solutions.length > 0 && solutions.every(hasFraction) ? gentleSeed((seed + 1) % LARGEST_SEED, options) : seed;
}

/** The same for everyone on a date, such as "2026-12-25", in every release. */
export function dailyDeal(date: string): Puzzle {
  const options: DealOptions = { highest: 13, wanted: "solvable" };
  // Apart by more than `gentleSeed` will ever step.
  return deal(gentleSeed(Number(date.replaceAll("-", "")) * 16, options), options);
}

/** As on television: one or two large numbers, the rest from two sets of 1 to 10, and a target of three digits. */
export function dealCountdown(seed: number): Puzzle {
  const roll = diceFor(seed);
  const draw = (pile: number[], count: number): number[] =>
    Array.from({ length: count }, () => pile.splice(roll(0, pile.length - 1), 1)[0]);
  const large = draw([25, 50, 75, 100], roll(1, 2));
  const small = draw(
    Array.from({ length: 20 }, (_, at) => 1 + (at % 10)),
    6 - large.length,
  );
  return { hand: [...large, ...small], target: String(roll(101, 999)), countdown: true };
}
