import { distance } from "fastest-levenshtein";
import { findKey, labelOf } from "../../calculator/rules/key.ts";
import type { KeyKind } from "../../calculator/rules/key-kinds.ts";
import { spellingOf } from "../recogniser.ts";

/** What a field's value is if the model spells it so, or undefined if the field cannot say that. */
export type Vocabulary = (spelling: string) => string | undefined;

/** Signs that some fonts draw alike. Only the field can tell which is meant. */
const TWINS = { letters: "OISBZD", digits: "015820" };

function swapped(text: string, from: string, to: string): string {
  return text.replace(/./g, (sign) => to[from.indexOf(sign)] ?? sign);
}

function numberLike(pattern: RegExp): Vocabulary {
  return (spelling) => {
    const text = swapped(spelling, TWINS.letters, TWINS.digits);
    return pattern.test(text) && text !== "-0" ? text : undefined;
  };
}

function after(caption: string, rest: Vocabulary): Vocabulary {
  return (spelling) =>
    spelling.startsWith(caption) ? rest(spelling.slice(caption.length).replace(/^:/, "")) : undefined;
}

export const WHOLE_NUMBER = numberLike(/^-?(0|[1-9]\d{0,5})$/);
export const DISPLAYED_NUMBER = numberLike(/^-?(0|[1-9]\d{0,5})(\.\d{0,4}[1-9])?$/);
export const LEVEL = after("LEVEL", numberLike(/^[1-9]\d{0,2}$/));
export const MOVES = after("MOVES", numberLike(/^(0|[1-9]\d?)$/));
export const GOAL = after("GOAL", WHOLE_NUMBER);

/** With the ABC key a goal is nearly always a word, so a lone stroke is an I. */
export const WORD_OR_NUMBER: Vocabulary = (spelling) => {
  if (spelling !== "1" && /^-?\d+$/.test(spelling)) return WHOLE_NUMBER(spelling);
  const word = swapped(spelling, TWINS.digits, TWINS.letters);
  return /^[A-Z]{1,6}$/.test(word) ? word : undefined;
};

const SHORTEST_WORD = 4;

/** Labels as the games print them: the shorthands that people type are misreadings here. */
export function labelsOf(kinds: readonly KeyKind[]): Vocabulary {
  // Tight print loses a letter easily, and a long word is still plain without it.
  const words = kinds.filter(({ label }) => label.length >= SHORTEST_WORD && !label.includes("#"));
  return (spelling) => {
    const key = findKey(spelling);
    if (!key || !kinds.includes(key.kind) || spellingOf(labelOf(key)) !== spelling) {
      const near = words.filter(({ label }) => distance(spellingOf(label), spelling) === 1);
      return near.length === 1 ? near[0].label : undefined;
    }
    return key.kind.raised && /^-?0\d*[1-9]/.test(key.numbers[0]) ? undefined : labelOf(key);
  };
}
