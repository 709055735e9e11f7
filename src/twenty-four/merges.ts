/** Playing by merging: two cards and an operator become one card, in the second one's place. */
import Fraction from "fraction.js";
import type { Puzzle } from "./hand.ts";
import { apply, isCountable, type Operator } from "./operators.ts";
import type { HandAnswer } from "./solver.ts";

/** The cards are known by their places in the hand. */
export interface Merge {
  left: number;
  operator: Operator;
  right: number;
}

export interface Card {
  value: Fraction;
  /** How it was made. */
  text: string;
  operator?: Operator;
}

/** A place is empty once its card has been merged into another. */
export type Cards = readonly (Card | undefined)[];

export type Refusal = "divides by zero" | "not whole";

export function merged(cards: Cards, { left, operator, right }: Merge, countdown?: boolean): Cards | Refusal {
  const [one, other] = [cards[left], cards[right]];
  if (!one || !other || left === right) return cards;
  if (operator === "/" && other.value.equals(0)) return "divides by zero";
  const value = apply(operator, one.value, other.value);
  if (countdown && !isCountable(value)) return "not whole";

  const isSum = (sign?: Operator): boolean => sign === "+" || sign === "-";
  const bracketed = ({ text }: Card, isNeeded: boolean): string => (isNeeded ? `(${text})` : text);
  const isRightLoose = operator === "/" ? other.operator !== undefined : operator !== "+" && isSum(other.operator);
  const text = `${bracketed(one, !isSum(operator) && isSum(one.operator))} ${operator} ${bracketed(other, isRightLoose)}`;
  return cards.map((card, at) => (at === right ? { value, text, operator } : at === left ? undefined : card));
}

export function cardsAfter({ hand, countdown }: Puzzle, merges: readonly Merge[]): Cards {
  return merges.reduce<Cards>(
    (cards, merge) => {
      const next = merged(cards, merge, countdown);
      return typeof next === "string" ? cards : next;
    },
    hand.map((card) => ({ value: new Fraction(card), text: String(card) })),
  );
}

/** Whether a value wins. In Countdown so does any that is as near as can be. */
export function isGoodEnough(value: Fraction, { target, countdown }: Puzzle, nearest?: HandAnswer["nearest"]): boolean {
  return value
    .sub(target)
    .abs()
    .equals(countdown && nearest ? new Fraction(nearest.value).sub(target).abs() : 0);
}

export function winnerAmong(cards: Cards, puzzle: Puzzle, nearest?: HandAnswer["nearest"]): Card | undefined {
  const left = cards.filter((card) => card !== undefined);
  return left.length === 1 || puzzle.countdown
    ? left.find(({ value }) => isGoodEnough(value, puzzle, nearest))
    : undefined;
}
