import { KEY_KINDS } from "../../calculator/rules/key-kinds.ts";
import { type Box, box, cornersOf, inset } from "../geometry/shapes.ts";
import { coveredShare, inkOn } from "../pixels/ink.ts";
import { type Colour, lumaOf } from "../pixels/picture.ts";
import { medianColour, type View } from "../pixels/view.ts";
import { doubted, type Guess, NO_GUESS, SURE } from "../reading.ts";
import { findPrint, isOffCentre } from "../text/print.ts";
import { readPrint } from "../text/read-print.ts";
import type { Recogniser } from "../text/recogniser.ts";
import { either, keyVocabulary, numberVocabulary, type Vocabulary } from "../text/vocabulary.ts";
import { absorption, bodyAround, coloursLike, type FaceColour, looksEmpty, saturationBy } from "./key-colour.ts";
import { CLEAR_CELL, cellBox, KEY_DEPTH, KEY_GAP } from "./layout.ts";

function vocabularyFor(colour: FaceColour): Vocabulary {
  return keyVocabulary(
    KEY_KINDS.filter((kind) => kind.game === 1 && kind.colour === colour),
    1,
  );
}

const VOCABULARIES: Partial<Record<FaceColour, Vocabulary>> = {
  grey: vocabularyFor("grey"),
  purple: vocabularyFor("purple"),
  orange: vocabularyFor("orange"),
  // Once held, Store shows its number in place of the word.
  "deep-purple": either(vocabularyFor("deep-purple"), numberVocabulary("", 6, ["", "-"])),
};

/** A colour that misses by more than this is something else, such as a finger. */
const UNKNOWN_COLOUR = 0.3;
/** A second colour this close to the first is tried when the first gives no sure label. */
const CLOSE_COLOUR = 0.12;

/** Below this saturation, the two purples may be taken for each other. */
const FADED = 0.5;
/** The bottom of Store's face has a bar across it, which is no part of its label. */
const STORE_BAR = 0.014;

export interface KeyReading {
  key: Guess;
  /** What a filled Store shows. */
  stored?: Guess;
}

/** The part of a key's face that is there whether it is up or pressed. */
function faceOf(cell: number): Box {
  const { left, top, right, bottom } = cellBox(cell);
  return box(left + 0.01, top + KEY_DEPTH + 0.005, right - 0.01, bottom - KEY_DEPTH - 0.008);
}

/** Glare can turn the middle of a key pale, and a floating button can lie over a corner of an empty cell. */
function isEvenlyEmpty(view: View, cell: number, body: Colour): boolean {
  const corners = cornersOf(inset(faceOf(cell), 0.03, 0.012)).map((corner) => view.colourAt(corner));
  const isDark = (corner?: Colour): boolean => corner !== undefined && Math.max(...absorption(corner, body)) > 0.45;
  return corners.filter((corner) => corner && looksEmpty(corner, body)).length >= 2 && !corners.some(isDark);
}

/** A grey banner or a wash of glare has the colour of an empty cell, but runs on across the gaps beside it. */
function hasOwnSides(view: View, cell: number): boolean {
  const { left, right } = cellBox(cell);
  const { top, bottom } = faceOf(cell);
  const strip = (x: number): number => view.brightnessOf(box(x - 0.004, top + 0.02, x + 0.004, bottom - 0.02));
  const gap = KEY_GAP.across / 2;
  return strip(left - gap) > 1.04 * strip(left + 3 * gap) || strip(right + gap) > 1.04 * strip(right - 3 * gap);
}

/** The colour of a key's face and of the body around it, if both are in the picture. */
function coloursAt(view: View, cell: number): { face: Colour; body: Colour } | undefined {
  const [face, body] = [view.colourOf(faceOf(cell)), bodyAround(view, cellBox(cell))];
  return face && body && { face, body };
}

export function colourOfKey(view: View, cell: number): FaceColour | "empty" | undefined {
  const seen = coloursAt(view, cell);
  if (!seen) return undefined;
  const [{ name, miss }] = coloursLike(seen.face, seen.body);
  return looksEmpty(seen.face, seen.body) ? "empty" : miss < UNKNOWN_COLOUR ? name : undefined;
}

export function saturationIn(view: View): number {
  const seen = coloursAt(view, CLEAR_CELL);
  return seen ? saturationBy(seen.face, seen.body) : 1;
}

/** A cell that is surely empty reads as "", with confidence; one that cannot be seen reads as "" too, with none. */
export async function readKey(
  view: View,
  cell: number,
  saturation: number,
  recognise: Recogniser,
): Promise<KeyReading> {
  const area = faceOf(cell);
  const seen = coloursAt(view, cell);
  if (!seen) return { key: NO_GUESS };
  const { body } = seen;
  const mayBeStore = coloursLike(seen.face, body, saturation)[0].name === "deep-purple";
  const patch = view.patch(mayBeStore ? { ...area, bottom: area.bottom - STORE_BAR } : area, 400);
  const face = medianColour(patch);
  const ink = inkOn(patch, "light");
  const colours = coloursLike(face, body, saturation);

  // Under strong glare a grey key has the colour of an empty cell, but it keeps a label as light as the body.
  const mayHaveLabel = ink.contrast > 0.55 * (lumaOf(body) - lumaOf(face));
  const isEmptyColour = looksEmpty(face, body);
  const isPlain =
    isEmptyColour && coveredShare(ink, []) < 0.4 && isEvenlyEmpty(view, cell, body) && hasOwnSides(view, cell);
  const empty: Guess = { ...NO_GUESS, confidence: isPlain ? 0.9 : 0 };
  const print = isEmptyColour && !mayHaveLabel ? undefined : findPrint(ink);
  if (!print) return { key: empty };

  let best: { guess: Guess; colour?: FaceColour } = { guess: NO_GUESS };
  for (const { name, miss } of colours) {
    const vocabulary = VOCABULARIES[name];
    if (best.guess.confidence >= SURE || miss > colours[0].miss + CLOSE_COLOUR) break;
    if (!vocabulary) continue;
    const read = await readPrint(print, vocabulary, recognise);
    const guess = miss > UNKNOWN_COLOUR || patch.outside > 0 || isOffCentre(print) ? doubted(read) : read;
    if (guess.confidence > best.guess.confidence) best = { guess, colour: name };
  }
  if (isEmptyColour && best.guess.confidence < SURE) {
    return { key: best.guess.value === "" ? empty : NO_GUESS };
  }
  // What is left of a hidden label is no key at all, and the cell may as well be empty.
  if (print.obscured && colours[0].miss > UNKNOWN_COLOUR) return { key: NO_GUESS };
  // Only its colour tells a key that appends a number from a Store that shows one.
  if (saturation < FADED && /^\d+$/.test(best.guess.value)) best.guess = doubted(best.guess);
  if (best.colour !== "deep-purple" || best.guess.value === "Store") return { key: best.guess };
  return { key: { ...best.guess, value: "Store", alternatives: [] }, stored: best.guess };
}
