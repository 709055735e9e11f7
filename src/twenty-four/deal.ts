import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { check } from "./check.ts";
import { type Form, hasFraction } from "./form.ts";
import type { Hand } from "./hand.ts";
import { Solver } from "./solver.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface DealOptions {
  highest: 9 | 13;
  /** `any` includes hands that cannot be solved. */
  wanted: Difficulty | "solvable" | "any";
}

export interface Deal {
  hand: Hand;
  solutions: string[];
  /** A first step, or the news that there is none. */
  hint: string;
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

/** The same seed and options give the same deal. */
export function deal(seed: number, { highest, wanted }: DealOptions): Deal {
  const random = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  random.jump();
  const solver = new Solver();
  for (;;) {
    const hand = Array.from({ length: 4 }, () => uniformInt(random, 1, highest));
    if (wanted !== "any" && !solver.isSolvable(hand)) continue;
    const forms = solver.solve(hand);
    if (wanted !== "any" && wanted !== "solvable" && wanted !== difficultyOf(forms)) continue;
    const solutions = forms.map(({ text }) => text);
    return { hand, solutions, hint: hintFor(hand, solutions[0]) };
  }
}

function hintFor(hand: Hand, solution: string | undefined): string {
  const verdict = solution === undefined ? undefined : check(solution, hand);
  if (!verdict || verdict.outcome === "invalid") return "These cards cannot make 24.";
  return `Start with ${verdict.steps.find(({ sum }) => sum)?.sum}.`;
}
