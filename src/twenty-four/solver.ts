import Fraction from "fraction.js";
import { apply } from "./check.ts";
import { cardForm, combined, type Form, hasFraction, negated } from "./form.ts";
import { type Hand, TWENTY_FOUR } from "./hand.ts";
import type { Operator } from "./rpn.ts";

/** A value that some cards can make, and the ways in which they can. */
interface Made {
  value: Fraction;
  recipes: Recipe[];
  forms?: Form[];
}

interface Recipe {
  operator: Operator;
  left: Made;
  right: Made;
  value: Fraction;
}

type Table = Map<string, Made>;

/**
 * The last operation of any expression splits the hand in two. For each part, a table holds every value that it can
 * make; for each value of the smaller part, the target leaves a few to look up in the larger. So the whole hand's
 * values, which are by far the most, are never made. A solver keeps its tables, and hands share most of them.
 */
export class Solver {
  private readonly tables = new Map<string, Table>();

  isSolvable(hand: Hand): boolean {
    return hand.length === 1 ? TWENTY_FOUR.equals(hand[0]) : !this.recipesFor(hand, TWENTY_FOUR).next().done;
  }

  /** The essentially different solutions: those with whole numbers first, then by their brackets and divisions. */
  solve(hand: Hand, target = TWENTY_FOUR): Form[] {
    const value = target.abs();
    const found =
      hand.length === 1
        ? hand.filter((card) => value.equals(card)).map(cardForm)
        : formsOf({ value, recipes: [...this.recipesFor(hand, value)] });
    const forms = target.s < 0n ? distinct(found.flatMap((form) => negated(form) ?? [])) : found;
    const effort = (form: Form): number =>
      (hasFraction(form) ? 100 : 0) + 10 * form.text.split("(").length + form.text.split("/").length;
    return forms
      .map((form) => ({ form, effort: effort(form) }))
      .sort((one, other) => one.effort - other.effort)
      .map(({ form }) => form);
  }

  private *recipesFor(hand: Hand, target: Fraction): Generator<Recipe> {
    for (const [few, many] of splitsOf(hand)) {
      const table = this.tableOf(many);
      for (const one of this.tableOf(few).values()) {
        for (const other of partnersOf(one.value, target, table)) {
          yield* recipesOf(one, other).filter(({ value }) => value.equals(target));
        }
      }
    }
  }

  private tableOf(cards: Hand): Table {
    const known = this.tables.get(cards.join());
    if (known) return known;
    const table: Table = new Map();
    if (cards.length === 1)
      table.set(String(cards[0]), { value: new Fraction(cards[0]), recipes: [], forms: [cardForm(cards[0])] });
    for (const [few, many] of splitsOf(cards)) {
      for (const one of this.tableOf(few).values()) {
        for (const other of this.tableOf(many).values()) {
          for (const recipe of recipesOf(one, other)) {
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
}

/** Each way to part a hand in two, once, with the smaller part first and both sorted. */
function splitsOf(hand: Hand): Iterable<[Hand, Hand]> {
  const cards = [...hand].sort((one, other) => one - other);
  const splits = new Map<string, [Hand, Hand]>();
  for (let mask = 1; mask < 2 ** (cards.length - 1); mask++) {
    const [inside, outside] = [1, 0].map((bit) => cards.filter((_, at) => ((mask >> at) & 1) === bit));
    const split: [Hand, Hand] = inside.length <= outside.length ? [inside, outside] : [outside, inside];
    splits.set(split[0].join(), split);
  }
  return splits.values();
}

/** Only the larger minus the smaller: whatever a negative part can make, its opposite can too. */
function recipesOf(one: Made, other: Made): Recipe[] {
  const [high, low] = one.value.compare(other.value) >= 0 ? [one, other] : [other, one];
  const recipe = (operator: Operator, left: Made, right: Made): Recipe => ({
    operator,
    left,
    right,
    value: apply(operator, left.value, right.value),
  });
  const recipes = [recipe("+", high, low), recipe("-", high, low), recipe("*", high, low)];
  if (low.value.n !== 0n) recipes.push(recipe("/", high, low));
  if (high.value.n !== 0n) recipes.push(recipe("/", low, high));
  return recipes;
}

/** The entries of a table that one operation with `value` could turn into the target. */
function partnersOf(value: Fraction, target: Fraction, table: Table): Iterable<Made> {
  if (value.n === 0n && target.n === 0n) return table.values();
  const wanted = [target.sub(value).abs(), target.add(value), target.mul(value)];
  if (value.n !== 0n && target.n !== 0n) wanted.push(target.div(value), value.div(target));
  return new Set(wanted.flatMap((partner) => table.get(partner.toFraction()) ?? []));
}

function formsOf(made: Made): Form[] {
  made.forms ??= distinct(
    made.recipes.flatMap(({ operator, left, right, value }) =>
      formsOf(left).flatMap((one) => formsOf(right).map((other) => combined(operator, one, other, value))),
    ),
  );
  return made.forms;
}

function distinct(forms: readonly Form[]): Form[] {
  return [...new Map(forms.map((form) => [form.text, form])).values()];
}
