/** Which of the phrases above a keypad is the display, and which are the counters: by their captions, or else by their order. */
import { textsIn } from "../beam-search.ts";
import { type Caption, captionIn } from "../captions.ts";
import type { Cut } from "../cut/cut.ts";
import { type Box, distance, heightOf, middleOf } from "../geometry/shapes.ts";
import type { Recogniser } from "../recogniser.ts";
import { gapAcross, gapDown } from "./phrases.ts";

interface Phrase {
  box: Box;
  hasWord: boolean;
  hasNumber: boolean;
  isOnDark: boolean;
  /** What its word means, if that is understood. */
  caption?: Caption;
}

/** Each is the phrase that holds the number. */
export interface Roles extends Partial<Record<Caption, Box>> {
  display: Box;
  isDisplayDark: boolean;
  /** Whether the captions leave a doubt about which number is the moves, or the goal. */
  areGuessed: boolean;
  /** All the phrases that have a role, captions too. */
  used: Box[];
}

interface Counter {
  word: Phrase;
  number: Phrase;
}

/** How far a number may lie from its caption, in heights of the higher of the two. */
const FARTHEST_CAPTION = { across: 4, down: 1.8 };

/** Nothing, if there is no print after all, as with a faint piece of an edge. */
export async function readPhrase(box: Box, { line, ink }: Cut, recognise: Recogniser): Promise<Phrase | undefined> {
  if (!line) return undefined;
  const columns = await recognise(line);
  const [{ text }] = textsIn(columns);
  // A lone 0 or 1 can pass for a letter.
  const isNumber = /^\??-?[\dOI][\d.OI]*$/.test(text);
  const hasWord = !isNumber && /[A-Z@]/.test(text);
  const hasNumber = isNumber || /\d$|:[OI]$/.test(text);
  return { box, hasWord, hasNumber, isOnDark: ink.sign > 0, caption: captionIn(columns) };
}

export function rolesOf(phrases: readonly Phrase[]): Roles | undefined {
  const words = phrases.filter(({ hasWord }) => hasWord);
  const numbers = new Set(phrases.filter(({ hasWord, hasNumber }) => hasNumber && !hasWord));
  const named = countersOf(
    words.filter(({ caption }) => caption),
    numbers,
  );
  // Digits in segments are not legible as a phrase, so the display goes by its size and place alone.
  const rest = phrases.filter((phrase) => !phrase.caption && !named.some(({ number }) => number === phrase));
  const [display] = rest.sort((one, other) => weightOf(other.box) - weightOf(one.box));
  if (!display) return undefined;
  numbers.delete(display);
  const unknown = words.filter((word) => !word.caption && word !== display);
  const others = countersOf(unknown, numbers).sort((one, other) => orderOf(one.word.box, other.word.box));

  const called = (caption: Caption): Counter[] => named.filter(({ word }) => word.caption === caption);
  if (called("moves").length > 1 || called("goal").length > 1) return undefined;
  // The goal comes last, and the moves before it.
  const goal = called("goal")[0] ?? others.pop();
  const moves = called("moves")[0] ?? others.pop();
  const counters = [called("level")[0], moves, goal].filter((counter) => counter !== undefined);
  if (counters.length < 2) return undefined;
  // A counter or a number that is missing may have run into its neighbour.
  const lacksNumber = words.some((word) => word.caption && !named.some((counter) => counter.word === word));
  const areGuessed = !moves || !goal || lacksNumber || counters.some(({ word }) => !word.caption);
  return {
    display: display.box,
    isDisplayDark: display.isOnDark,
    level: called("level")[0]?.number.box,
    moves: moves?.number.box,
    goal: goal?.number.box,
    areGuessed,
    used: [display.box, ...counters.flatMap(({ word, number }) => [word.box, number.box])],
  };
}

/** The display is tall, and near the keys. A counter's number can be as tall, but lies farther up. */
const weightOf = (number: Box): number => heightOf(number) / (heightOf(number) - middleOf(number).y);

/** In reading order. */
const orderOf = (one: Box, other: Box): number =>
  gapDown(one, other) < 0 ? one.left - other.left : one.top - other.top;

/** Each word with its own number, or else with the nearest of `numbers`, which is then taken out of those. */
function countersOf(words: readonly Phrase[], numbers: Set<Phrase>): Counter[] {
  const counters = words.filter(({ hasNumber }) => hasNumber).map((word) => ({ word, number: word }));
  const lengthOf = ({ word, number }: Counter): number => distance(middleOf(word.box), middleOf(number.box));
  const pairs = words
    .flatMap((word) => [...numbers].map((number) => ({ word, number })))
    .filter(({ word, number }) => mayBelongTo(number.box, word.box))
    .sort((one, other) => lengthOf(one) - lengthOf(other));
  for (const pair of pairs)
    if (!counters.some(({ word }) => word === pair.word) && numbers.delete(pair.number)) counters.push(pair);
  return counters;
}

function mayBelongTo(number: Box, word: Box): boolean {
  const size = Math.max(heightOf(number), heightOf(word));
  const [across, down] = [gapAcross(number, word), gapDown(number, word)];
  return down < 0
    ? across < FARTHEST_CAPTION.across * size && number.left > word.left
    : across < 0 && down < FARTHEST_CAPTION.down * size;
}
