import Fraction from "fraction.js";
import { cardForm, combined, type Form } from "./form.ts";
import type { Hand } from "./hand.ts";
import { apply, isCountable, type Operator } from "./operators.ts";

/** A value that some cards can make, and the ways in which they can. */
export interface Made {
  value: Fraction;
  recipes: Recipe[];
  forms?: Form[];
}

export interface Recipe {
  operator: Operator;
  left: Made;
  right: Made;
  value: Fraction;
}

/** By value, as text. */
export type Table = Map<string, Made>;

/**
 * Every value that each part of a hand can make, by dynamic programming over subsets: a part's table is built from
 * those of its own parts. Hands share most of their parts, so each table is made only once.
 */
export class Tables {
  private readonly tables = new Map<string, Table>();

  constructor(readonly countdown = false) {}

  /** The cards must be sorted. */
  of(cards: Hand): Table {
    const known = this.tables.get(cards.join());
    if (known) return known;
    const table: Table = new Map();
    if (cards.length === 1)
      table.set(String(cards[0]), { value: new Fraction(cards[0]), recipes: [], forms: [cardForm(cards[0])] });
    for (const [few, many] of splitsOf(cards)) {
      for (const one of this.of(few).values()) {
        for (const other of this.of(many).values()) {
          for (const recipe of this.recipesOf(one, other)) {
            const key = recipe.value.toFraction();
            const made = table.get(key);
            if (made) made.recipes.push(recipe);
            else table.set(key, { value: recipe.value, recipes: [recipe] });
          }
        }
      }
    }
    this.tables.set(cards.join(), table);
    return table;
  }

  /** Only the larger minus the smaller: whatever a negative part can make, its opposite can too. */
  recipesOf(one: Made, other: Made): Recipe[] {
    const [high, low] = one.value.compare(other.value) >= 0 ? [one, other] : [other, one];
    const recipe = (operator: Operator, left: Made, right: Made): Recipe => ({
      operator,
      left,
      right,
      value: apply(operator, left.value, right.value),
    });
    const recipes = [recipe("+", high, low), recipe("-", high, low), recipe("*", high, low)];
    if (low.value.n !== 0n) recipes.push(recipe("/", high, low));
    if (high.value.n !== 0n && !this.countdown) recipes.push(recipe("/", low, high));
    return this.countdown ? recipes.filter(({ value }) => isCountable(value)) : recipes;
  }
}

/** Each way to part a hand in two, once, with the smaller part first and both sorted. */
export function splitsOf(hand: Hand): Iterable<[Hand, Hand]> {
  const cards = [...hand].sort((one, other) => one - other);
  const splits = new Map<string, [Hand, Hand]>();
  for (let mask = 1; mask < 2 ** (cards.length - 1); mask++) {
    const [inside, outside] = [1, 0].map((bit) => cards.filter((_, at) => ((mask >> at) & 1) === bit));
    const split: [Hand, Hand] = inside.length <= outside.length ? [inside, outside] : [outside, inside];
    splits.set(split[0].join(), split);
  }
  return splits.values();
}

export function formsOf(made: Made): Form[] {
  made.forms ??= withoutRepeats(
    made.recipes.flatMap(({ operator, left, right, value }) =>
      formsOf(left).flatMap((one) => formsOf(right).map((other) => combined(operator, one, other, value))),
    ),
  );
  return made.forms;
}

export function withoutRepeats(forms: readonly Form[]): Form[] {
  return [...new Map(forms.map((form) => [form.text, form])).values()];
}
