import { doubted, type Guess, NO_GUESS, SURE } from "../reading.ts";
import { afterCaption, type Print, stripOf } from "./print.ts";
import type { LineImage, Recogniser } from "./recogniser.ts";
import { matchShapes, type ShapeReading } from "./shapes.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Unexplained ink up to which the print is in the game's typeface, and the shapes can be believed. */
const CLOSE_FIT = 0.16;
/** Past this, the shapes say nothing: it is another typeface, or no text. */
const NO_FIT = 0.4;
/** What the OCR's word adds to a reading's standing, in the unit of the shapes' lead. */
const VOTE = 0.22;
/** How far ahead of all others a reading must stand to be sure. */
const SURE_MARGIN = 0.36;
/** Without the OCR's word, the shapes must fit this well and lead by this much: they can set a sign on a stain. */
const ALONE = { misfit: 0.12, margin: 0.45 };
/** Readings that trail by less than this are worth offering. */
const LIKELY_MARGIN = 0.55;

/** The confidence at which a glance settles a print, if the OCR and the shapes agree. */
const CLEAR = 0.7;

/**
 * Reads a print with the OCR, and checks the answer against the shapes of the signs. A glance settles most prints.
 * For the rest the shapes are fitted with care, and if doubt remains the OCR looks again in other ways.
 */
export async function readPrint(print: Print, vocabulary: Vocabulary, recognise: Recogniser): Promise<Guess> {
  const heard: string[] = [];
  function hear(text: string): void {
    const value = vocabulary.meaningOf(text);
    if (value !== undefined) heard.push(value);
  }

  // The OCR's time goes by the width of a line, so it is spared the caption.
  const bare = afterCaption(print, vocabulary.caption.length);
  hear((bare ? vocabulary.caption : "") + (await recognise(lineImage(bare ?? print, 26))));
  // After the OCR, not before: it can then work on the next print meanwhile.
  const match = matchShapes(print, vocabulary.patterns);
  let shapes = valuesOf(match.quick, vocabulary);
  if (!isSettled(shapes, heard)) {
    shapes = valuesOf(match.careful(), vocabulary);
    const isOpen = ({ value, confidence }: Guess): boolean => !heard.includes(value) || confidence < SURE;
    if (isOpen(weigh(shapes, heard))) hear(await recognise(lineImage(print, 20), alphabetOf(vocabulary)));
    // A caption shows the OCR how large the signs are, which helps with the smallest.
    if (bare && isOpen(weigh(shapes, heard))) hear(await recognise(lineImage(print, 26)));
  }
  return print.obscured ? doubted(weigh(shapes, heard)) : weigh(shapes, heard);
}

/** The OCR often makes nothing of a label such as `+/-`. Then only shapes with no near rival will do. */
function isSettled(shapes: Shapes | undefined, heard: readonly string[]): boolean {
  if (!shapes || shapes.misfit > CLOSE_FIT || heard.some((value) => value !== shapes.value)) return false;
  return weigh(shapes, heard).confidence >= (heard.length > 0 ? CLEAR : 1);
}

function weigh(shapes: Shapes | undefined, heard: readonly string[]): Guess {
  // The worse the shapes fit, the less their lead counts.
  const trust = shapes ? Math.min(1, (NO_FIT - shapes.misfit) / (NO_FIT - CLOSE_FIT)) : 0;
  const standings = new Map<string, number>(shapes && [[shapes.value, 0]]);
  for (const { value, lead } of shapes?.rivals ?? []) if (!standings.has(value)) standings.set(value, -trust * lead);
  for (const value of heard) standings.set(value, (standings.get(value) ?? -0.6 * trust) + VOTE);

  const [first, ...others] = [...standings].sort((one, other) => other[1] - one[1]);
  if (!first) return NO_GUESS;
  const [value, standing] = first;
  const margin = standing - (others[0]?.[1] ?? -trust);
  const isSupported =
    value === shapes?.value && (heard.includes(value) || (shapes.misfit <= ALONE.misfit && margin >= ALONE.margin));
  const confidence = Math.min(isSupported ? 1 : 0.9 * SURE, 0.1 + ((SURE - 0.1) * margin) / SURE_MARGIN);
  const likely = others.filter(([other, theirs]) => standing - theirs < LIKELY_MARGIN || heard.includes(other));
  return { value, confidence, alternatives: likely.slice(0, 4).map(([other]) => other) };
}

interface Shapes {
  value: string;
  misfit: number;
  rivals: { value: string; lead: number }[];
}

function valuesOf(match: ShapeReading | undefined, vocabulary: Vocabulary): Shapes | undefined {
  const value = match && vocabulary.meaningOf(match.text);
  if (!match || value === undefined || match.misfit > NO_FIT) return undefined;
  const rivals = match.rivals.flatMap(({ text, lead }) => {
    const rival = vocabulary.meaningOf(text);
    return rival === undefined || rival === value ? [] : [{ value: rival, lead }];
  });
  return { value, misfit: match.misfit, rivals };
}

/** The print as dark text on white, `size` pixels high. The OCR scales by the height, so tall margins save it time. */
export function lineImage(print: Print, size: number): LineImage {
  const shape = { height: 2 * size, top: size / 2, bottom: 1.5 * size, stretch: 1, padding: 2 };
  const { width, height, values } = stripOf(print, shape);
  const data = new Uint8ClampedArray(values.length);
  for (let at = 0; at < values.length; at++) data[at] = 255 * (1.25 - 1.4 * values[at]);
  return { width, height, data };
}

function alphabetOf({ patterns }: Vocabulary): string {
  return [...new Set(`${patterns.join("").replaceAll("#", "")}0123456789 `)].join("");
}
