import { doubted, type Guess, NO_GUESS } from "../reading.ts";
import { type Rival, SCRIBBLE } from "../recogniser.ts";
import type { Seen } from "../sheet.ts";
import { type Checking, flawIn } from "./checks.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The model's belief that a sure value needs, and its share of the belief in all that the field can say. */
const SURE_OF = { all: 0.5, possible: 0.9 };
/** Below this, a reading is no more than the model's noise. */
const LEAST_CHANCE = 0.02;
const MOST_ALTERNATIVES = 3;

/** The values that some rivals stand for, likeliest first. A scribble is no part of a value. */
export function valuesOf(rivals: readonly Rival[], vocabulary: Vocabulary): Rival[] {
  const chances = new Map<string, number>();
  for (const { text, chance } of rivals) {
    const value = vocabulary(text.replaceAll(SCRIBBLE, ""));
    if (value !== undefined) chances.set(value, (chances.get(value) ?? 0) + chance);
  }
  return [...chances].map(([text, chance]) => ({ text, chance })).sort((one, other) => other.chance - one.chance);
}

/** What a slot says, doubted for the first reason that there is. */
export function guessAt(seen: Seen, vocabulary: Vocabulary, sheet: Checking): Guess {
  const flaw = flawIn(seen, sheet);
  const values = valuesOf(seen.rivals, vocabulary);
  const [best, ...others] = values;
  if (!best || best.chance < LEAST_CHANCE) return doubted(NO_GUESS, flaw ?? "covered");

  const possible = values.reduce((sum, { chance }) => sum + chance, 0);
  const isClear = best.chance >= SURE_OF.all && best.chance >= SURE_OF.possible * possible;
  const alternatives = others.slice(0, MOST_ALTERNATIVES).map(({ text }) => text);
  const guess = { value: best.text, confidence: Math.max(SURE_OF.all, best.chance), alternatives };
  return doubted(guess, flaw ?? (isClear || !sheet.checks.includes("rivals") ? undefined : "two likely readings"));
}
