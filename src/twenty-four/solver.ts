import Fraction from "fraction.js";
import { cardForm, type Form, hasFraction, negated } from "./form.ts";
import type { Hand, Puzzle } from "./hand.ts";
import { valuesNear } from "./nearest.ts";
import { different, strippings } from "./sameness.ts";
import { formsOf, type Made, type Recipe, splitsOf, type Table, Tables, withoutRepeats } from "./tables.ts";

const TWENTY_FOUR = new Fraction(24);

export interface HandAnswer {
  solutions: string[];
  /** Only if there is no solution. */
  nearest?: { value: string; solution: string };
}

export function answerTo({ hand, target, countdown }: Puzzle): HandAnswer {
  const solver = new Solver(countdown);
  const solutions = solver.solve(hand, new Fraction(target)).map(({ text }) => text);
  if (solutions.length > 0) return { solutions };
  const value = solver.nearest(hand, new Fraction(target));
  return { solutions, nearest: { value: value.toFraction(), solution: solver.formsFor(hand, value)[0].text } };
}

/**
 * A meet-in-the-middle search. The last operation of any expression splits the hand in two. For each part, a table
 * holds every value that it can make; for each value of the smaller part, the target leaves a few to look up in the
 * larger. So the whole hand's values, which are by far the most, are never made.
 */
export class Solver {
  private readonly tables: Tables;

  constructor(countdown = false) {
    this.tables = new Tables(countdown);
  }

  isSolvable(hand: Hand): boolean {
    return hand.length === 1 ? TWENTY_FOUR.equals(hand[0]) : !this.recipesFor(hand, TWENTY_FOUR).next().done;
  }

  /** The different solutions, the easiest first. In Countdown a solution leaves idle cards out. */
  solve(hand: Hand, target = TWENTY_FOUR): Form[] {
    const forms = this.formsFor(hand, target);
    return this.tables.countdown ? forms.filter((form) => strippings(form).next().done) : different(forms);
  }

  /** With fewer cards first, then those with whole numbers, then by their brackets and divisions. */
  formsFor(hand: Hand, target: Fraction): Form[] {
    const value = target.abs();
    const effortOf = (form: Form, cards: Hand): number =>
      1000 * cards.length +
      (hasFraction(form) ? 100 : 0) +
      10 * form.text.split("(").length +
      form.text.split("/").length;
    return this.choicesFrom(hand)
      .flatMap((cards) => {
        const found =
          cards.length === 1
            ? cards.filter((card) => value.equals(card)).map(cardForm)
            : formsOf({ value, recipes: [...this.recipesFor(cards, value)] });
        const forms = target.s < 0n ? withoutRepeats(found.flatMap((form) => negated(form) ?? [])) : found;
        return forms.map((form) => ({ form, effort: effortOf(form, cards) }));
      })
      .sort((one, other) => one.effort - other.effort)
      .map(({ form }) => form);
  }

  /** Of two that are equally near, the one with the simpler fraction, and then the lower. */
  nearest(hand: Hand, target: Fraction): Fraction {
    let best: { value: Fraction; gap: Fraction } | undefined;
    for (const cards of this.choicesFrom(hand)) {
      for (const value of valuesNear(cards, target, this.tables)) {
        const gap = value.sub(target).abs();
        if (!best || (gap.compare(best.gap) || Number(value.d - best.value.d) || value.compare(best.value)) < 0)
          best = { value, gap };
      }
    }
    return best?.value ?? target;
  }

  private choicesFrom(hand: Hand): Hand[] {
    const parts = this.tables.countdown ? [...splitsOf(hand)].flat() : [];
    return [hand, ...new Map(parts.map((cards) => [cards.join(), cards])).values()];
  }

  private *recipesFor(hand: Hand, target: Fraction): Generator<Recipe> {
    for (const [few, many] of splitsOf(hand)) {
      const table = this.tables.of(many);
      for (const one of this.tables.of(few).values()) {
        for (const other of partnersOf(one.value, target, table)) {
          yield* this.tables.recipesOf(one, other).filter(({ value }) => value.equals(target));
        }
      }
    }
  }
}

/** The entries of a table that one operation with `value` could turn into the target. */
function partnersOf(value: Fraction, target: Fraction, table: Table): Iterable<Made> {
  if (value.n === 0n && target.n === 0n) return table.values();
  const wanted = [target.sub(value).abs(), target.add(value), target.mul(value)];
  if (value.n !== 0n && target.n !== 0n) wanted.push(target.div(value), value.div(target));
  return new Set(wanted.flatMap((partner) => table.get(partner.toFraction()) ?? []));
}
