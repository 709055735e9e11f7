/** What each field can say, and so which of the model's texts count. */
import { distance } from "fastest-levenshtein";
import { findKey, labelOf } from "../../calculator/rules/key.ts";
import type { KeyKind } from "../../calculator/rules/key-kinds.ts";
import { merged } from "../beam-search.ts";
import { type Candidate, SCRIBBLE, spellingOf } from "../recogniser.ts";

/** The values that a text can stand for, each with the share of the text's chance that it gets. */
export type Vocabulary = (text: string) => Candidate[];

/** The values of some texts, the likeliest first. A scribble is no part of a value. */
export function valuesOf(texts: readonly Candidate[], vocabulary: Vocabulary): Candidate[] {
  return merged(
    texts.flatMap(({ text, chance }) =>
      vocabulary(text.replaceAll(SCRIBBLE, "")).map((value) => ({ text: value.text, chance: value.chance * chance })),
    ),
  );
}

/** Signs that some fonts draw alike. Only the field can tell which is meant. */
const LOOKALIKES = { letters: "OISBZDG", digits: "0158206" };

function swapped(text: string, from: string, to: string): string {
  return text.replace(/./g, (sign) => to[from.indexOf(sign)] ?? sign);
}

const only = (text: string, chance = 1): Candidate[] => [{ text, chance }];

function numberLike(pattern: RegExp): Vocabulary {
  return (text) => {
    const digits = swapped(text, LOOKALIKES.letters, LOOKALIKES.digits);
    return pattern.test(digits) && digits !== "-0" ? only(digits) : [];
  };
}

export const WHOLE_NUMBER = numberLike(/^-?(0|[1-9]\d{0,5})$/);
export const DISPLAYED_NUMBER = numberLike(/^-?(0|[1-9]\d{0,5})(\.\d{0,4}[1-9])?$/);

/** The number after a caption, with or without leading zeros. On a line of its own, it has no caption. */
function numberAfterCaption(caption: RegExp, number: RegExp): Vocabulary {
  return (text) => {
    const rest = text.replace(caption, "").replace(/^0+(?=\d)/, "");
    return caption.test(text) && number.test(rest) && rest !== "-0" ? only(rest) : [];
  };
}

/** A letter of a caption can be taken for a digit, but a colon then shows where the number begins. */
const ANY_CAPTION = /^(.*:|[^\d-]*)/;
export const MOVES = numberAfterCaption(ANY_CAPTION, /^\d\d?$/);
export const GOAL = numberAfterCaption(ANY_CAPTION, /^-?(0|[1-9]\d{0,5})$/);
const LEVEL_NUMBER = /^[1-9]\d{0,2}$/;
export const LEVEL = numberAfterCaption(/^(\d?@[@\d]*:|@[@.]*)/, LEVEL_NUMBER);
/** Where its caption has been understood already, and may stand on another line. */
export const NAMED_LEVEL = numberAfterCaption(ANY_CAPTION, LEVEL_NUMBER);

/** With the ABC key a goal is nearly always a word. So a lone stroke is an I, but few fonts draw a Z just like a 2. */
export const WORD_OR_NUMBER: Vocabulary = (text) => {
  const word = swapped(text, LOOKALIKES.digits, LOOKALIKES.letters);
  const isWord = /^[A-Z]{1,6}$/.test(word);
  if (!/^-?\d+$/.test(text)) return isWord ? only(word) : [];
  const asWord = !isWord ? 0 : /^[015]+$/.test(text) ? 0.9 : 0.2;
  return [...WHOLE_NUMBER(text).flatMap(({ text }) => only(text, 1 - asWord)), ...(isWord ? only(word, asWord) : [])];
};

/** The shares of a text's chance that a label gets if the text has to be mended to give it. */
const MENDED = { lastDigit: 0.9, oneLetter: 0.4, twoLetters: 0.08, lookalike: 0.3, guess: 0.01 };

/** Labels as drawings print them. The shorthands that people type are misreadings here. */
export function labelsOf(kinds: readonly KeyKind[]): Vocabulary {
  function exactly(text: string, chance = 1): Candidate[] {
    const key = findKey(text);
    if (!key || !kinds.includes(key.kind) || (key.kind.raised && /^-?0\d*[1-9]/.test(key.numbers[0]))) return [];
    const usual = text.replace(/→|->/, "=>").replace("±", "+/-").replace("²", "^2").replace("³", "^3");
    return [usual, usual.replace(/^(SHIFT)(<)$/, "$2$1")].includes(spellingOf(labelOf(key)))
      ? only(labelOf(key), chance)
      : [];
  }
  const words = kinds.filter(({ label }) => /[a-z]{2}/i.test(label));
  /** By Levenshtein distance. Tight print loses a letter easily, and a long word is still plain without it. */
  function nearWords(text: string): Candidate[] {
    return words.flatMap((kind) => {
      const label = labelOf({ kind, numbers: text.match(/\d+$/) ?? [] });
      const apart = distance(spellingOf(label), text);
      if (apart > (label.length > 5 ? 2 : 1)) return [];
      return exactly(spellingOf(label), apart === 1 && label.length > 3 ? MENDED.oneLetter : MENDED.twoLetters);
    });
  }
  /** The digits are legible, and the signs among them are not. The key's paint will choose among these. */
  function aroundDigits(text: string): Candidate[] {
    const [, before, after] = /^(\d+)\D{1,3}(\d+)$/.exec(text) ?? [];
    if (before) return exactly(`${before}=>${after}`, MENDED.guess);
    const [, signs, digits] = /^(\D{0,3})(\d+)$/.exec(text) ?? [];
    if (!digits) return [];
    const half = Math.max(1, (digits.length - 1) >> 1);
    const arrows = signs === "" && digits.length > 1 ? [`${digits.slice(0, half)}=>${digits.slice(-half)}`] : [];
    const signed = (signs.length > 1 ? ["[+]"] : ["+", "-", "X", "/"]).map((sign) => sign + digits);
    return [...arrows, ...signed].flatMap((label) => exactly(label, MENDED.guess));
  }
  return (text) => {
    const exact = exactly(text);
    if (exact.length > 0) return /^\d+$/.test(text) ? [...exact, ...aroundDigits(text)] : exact;
    const withDigits = text.replace(/(?<![A-Z])[A-Z]{1,2}(?![A-Z])/g, (run) =>
      swapped(run, LOOKALIKES.letters, LOOKALIKES.digits),
    );
    // Only a digit can follow a word such as Cut.
    const endingInDigit = /^[A-Z]{4,}$/.test(text)
      ? text.slice(0, -1) + swapped(text.slice(-1), LOOKALIKES.letters, LOOKALIKES.digits)
      : "";
    const afterWord = exactly(endingInDigit, MENDED.lastDigit);
    if (afterWord.length > 0) return afterWord;
    return [...exactly(withDigits, MENDED.lookalike), ...nearWords(text), ...aroundDigits(text)];
  };
}
