import Fraction from "fraction.js";
import { InputError } from "../input/input-error.ts";
import { parseWhole } from "../input/numbers.ts";
import { plainText, quote } from "../input/text.ts";

export type Hand = readonly number[];

export const TWENTY_FOUR = new Fraction(24);
const MOST_CARDS = 6;

/** Numbers with spaces or commas between them. */
export function parseHand(text: string): Hand {
  const words = plainText(text)
    .split(/[\s,;]+/)
    .filter((word) => word !== "");
  if (words.length === 0) throw new InputError("the hand has no cards");
  if (words.length > MOST_CARDS) throw new InputError(`${words.length} cards is over the limit of ${MOST_CARDS} cards`);
  if (/^\d{4,6}$/.test(words.join(" ")))
    throw new InputError(`${words[0]} is one card; put spaces between cards, as in ${[...words[0]].join(" ")}`);
  return words.map((word) => parseWhole(word, "a card", 0, 999_999));
}

export function parseTarget(text: string): Fraction {
  const plain = plainText(text).trim();
  if (/^-?\d{1,15}(\.\d{1,15}|\/[1-9]\d{0,14})?$/.test(plain)) return new Fraction(plain);
  throw new InputError(`the target must be a number such as 24, -3, 2.5 or 8/3, not ${quote(text)}`);
}
