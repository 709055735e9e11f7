import type Fraction from "fraction.js";
import type { Hand } from "./hand.ts";
import { type Made, type Recipe, splitsOf, type Table, type Tables } from "./tables.ts";

interface Ranked {
  made: Made;
  size: number;
}

const negatable = new WeakMap<Made, boolean>();

/** A minus anywhere in it can be turned round. */
function canNegate({ operator, left, right }: Recipe): boolean {
  return operator === "-" || isNegatable(left) || isNegatable(right);
}

function isNegatable(made: Made): boolean {
  if (!negatable.has(made)) negatable.set(made, made.value.n === 0n || made.recipes.some(canNegate));
  return negatable.get(made) === true;
}

function ranked(table: Table): Ranked[] {
  return Array.from(table.values(), (made) => ({ made, size: made.value.valueOf() })).sort(
    (one, other) => one.size - other.size,
  );
}

/** The entries on either side of a size. Two each way, since rounding may have put them out of order. */
function around(list: readonly Ranked[], size: number): Made[] {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].size < size) low = middle + 1;
    else high = middle;
  }
  return list.slice(Math.max(0, low - 2), low + 2).map(({ made }) => made);
}

/**
 * Values of all the cards, among which is the nearest to the target. The last operation joins two parts of the hand,
 * and for each value of one, only the other's values beside the ideal partner can be nearest. A binary search finds
 * those, so the two tables need not be tried pair by pair.
 */
export function* valuesNear(hand: Hand, target: Fraction, tables: Tables): Generator<Fraction> {
  const isNegative = target.s < 0n;
  if (hand.length === 1) yield* Array.from(tables.of(hand).values(), ({ value }) => value);
  for (const [few, many] of splitsOf(hand)) {
    const all = ranked(tables.of(many));
    const lists = isNegative ? [all, all.filter(({ made }) => isNegatable(made))] : [all];
    for (const one of tables.of(few).values()) {
      const size = one.value.valueOf();
      // For a negative target, a small positive number may be nearer than any negative one.
      const ideals = (isNegative ? [0, -target.valueOf()] : [target.valueOf()]).flatMap((aim) => [
        aim - size,
        size - aim,
        size + aim,
        aim / size,
        aim * size,
        size / aim,
      ]);
      // In Countdown the partner beside the ideal one may not divide evenly, and its tables are small.
      const partners = tables.countdown
        ? all.map(({ made }) => made)
        : new Set(lists.flatMap((list) => ideals.flatMap((ideal) => around(list, ideal))));
      for (const other of partners) {
        for (const recipe of tables.recipesOf(one, other)) {
          yield recipe.value;
          if (isNegative && canNegate(recipe)) yield recipe.value.neg();
        }
      }
    }
  }
}
