import Fraction from "fraction.js";
import type { Puzzle } from "./hand.ts";
import { cardsAfter, isGoodEnough, type Merge } from "./merges.ts";
import { apply, isCountable, OPERATORS, type Operator, sumOf } from "./operators.ts";
import { toRpn } from "./rpn.ts";
import type { HandAnswer } from "./solver.ts";

export interface Calculation {
  left: string;
  right: string;
  /** Such as "8 / 3 = 8/3". */
  sum: string;
}

/** From the gentlest to the whole way. */
export type HandHint =
  { says: "lost" | "impossible" } | { says: "end" | "cards" | "step" | "all"; steps: Calculation[] };

function calculationOf(left: Fraction, operator: Operator, right: Fraction): Calculation {
  return {
    left: left.toFraction(),
    right: right.toFraction(),
    sum: sumOf(left, operator, right, apply(operator, left, right)),
  };
}

/** The hints for the player's own position, each stronger than the last. */
export function hintsFor(
  puzzle: Puzzle,
  { solutions, nearest }: HandAnswer,
  merges: readonly Merge[] = [],
): HandHint[] {
  const solution = solutions[0] ?? (puzzle.countdown ? nearest?.solution : undefined);
  if (solution === undefined) return [{ says: "impossible" }];
  const values = cardsAfter(puzzle, merges).flatMap((card) => card?.value ?? []);
  const wins = (left: readonly Fraction[]): boolean =>
    (left.length === 1 || puzzle.countdown === true) && left.some((value) => isGoodEnough(value, puzzle, nearest));
  const steps = merges.length === 0 ? calculationsOf(solution) : calculationsToWin(values, wins, puzzle.countdown);
  if (!steps) return [{ says: "lost" }];
  if (steps.length === 0) return [];
  const [first, last] = [steps.slice(0, 1), steps.slice(-1)];
  const opening: HandHint[] = [
    { says: "cards", steps: first },
    { says: "step", steps: first },
  ];
  return steps.length === 1 ? opening : [{ says: "end", steps: last }, ...opening, { says: "all", steps }];
}

function calculationsOf(solution: string): Calculation[] {
  const stack: Fraction[] = [];
  return toRpn(solution).tokens.flatMap(({ text, operator }) => {
    const [left, right] = operator ? stack.splice(-2) : [];
    stack.push(operator ? apply(operator, left, right) : new Fraction(text));
    return operator ? calculationOf(left, operator, right) : [];
  });
}

/**
 * A depth-first search over every merge, which is quick since at most five cards are left. It tries whole numbers
 * before fractions, and in Countdown deepens one step at a time, so that the hints lead along the easiest way.
 */
function calculationsToWin(
  values: Fraction[],
  wins: (left: readonly Fraction[]) => boolean,
  countdown?: boolean,
): Calculation[] | undefined {
  function search(cards: Fraction[], depth: number, isWhole: boolean): Calculation[] | undefined {
    if (depth === 0) return wins(cards) ? [] : undefined;
    for (const [at, left] of cards.entries()) {
      for (const [to, right] of cards.entries()) {
        for (const operator of at === to ? [] : OPERATORS) {
          if (operator === "/" ? right.equals(0) : operator !== "-" && at > to) continue;
          const value = apply(operator, left, right);
          if (isWhole && !isCountable(value)) continue;
          const rest = search([value, ...cards.filter((_, index) => index !== at && index !== to)], depth - 1, isWhole);
          if (rest) return [calculationOf(left, operator, right), ...rest];
        }
      }
    }
    return undefined;
  }
  const all = values.length - 1;
  if (!countdown) return search(values, all, true) ?? search(values, all, false);
  for (let depth = 0; depth <= all; depth++) {
    const steps = search(values, depth, true);
    if (steps) return steps;
  }
  return undefined;
}
