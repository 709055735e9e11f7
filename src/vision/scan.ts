/** The third stage: each field of one calculator is cut out, and the model reads its line. */
import { merged, textsIn, withAnyCaption } from "./beam-search.ts";
import { type Cut, cutOut, FIELD_KINDS, type FieldKind, type FieldSettings } from "./cut/cut.ts";
import { lineImage } from "./cut/line.ts";
import type { Box } from "./geometry/shapes.ts";
import type { Parts } from "./locate/parts.ts";
import type { Candidate, LineImage, Recogniser } from "./recogniser.ts";

export interface ScannedField extends Cut {
  box: Box;
  /** What the model reads there, the likeliest first. None, if nothing is printed. */
  texts: Candidate[];
}

export interface Scan {
  parts: Parts;
  level: ScannedField;
  moves: ScannedField;
  goals: ScannedField[];
  display: ScannedField;
  cells: ScannedField[];
}

/** A line whose best text has a lower chance than this is read again, stretched by each of these factors. */
const REREADING = { below: 0.95, stretches: [0.8, 1.3] };

/**
 * Test-time augmentation: the chances are averaged over several widths of the line. The model tends to double a wide
 * sign and to miss a narrow one, and it seldom makes the same slip at another width.
 */
async function textsOf({ kind, ink, print, line }: Cut, recognise: Recogniser): Promise<Candidate[]> {
  if (!line) return [];
  const { widening, hasCaption }: FieldSettings = FIELD_KINDS[kind];
  const read = async (image: LineImage): Promise<Candidate[]> =>
    textsIn(await recognise(image), hasCaption ? withAnyCaption : undefined);
  const first = await read(line);
  if (first[0].chance >= REREADING.below) return first;
  const others = REREADING.stretches.map((stretch) => read(lineImage(ink, print.lines, stretch * widening)));
  const readings = [first, ...(await Promise.all(others))];
  return merged(readings.flat().map(({ text, chance }) => ({ text, chance: chance / readings.length })));
}

export async function scanOf(parts: Parts, recognise: Recogniser): Promise<Scan> {
  /** It does not wait, so the model reads one line in its own thread while the next is being cut. */
  async function scanned(kind: FieldKind, box: Box): Promise<ScannedField> {
    const cut = cutOut(parts.view, kind, box);
    return { ...cut, box, texts: await textsOf(cut, recognise) };
  }
  const isFirstGame = parts.game === 1;
  const [moves, level, goals, display, cells] = await Promise.all([
    scanned(isFirstGame ? "counter" : "rightHeading", parts.moves.box),
    scanned(isFirstGame ? "frame" : "leftHeading", parts.level),
    Promise.all(parts.goals.map(({ box }) => scanned(isFirstGame ? "counter" : "chip", box))),
    scanned("display", parts.display),
    Promise.all(parts.cells.map(({ box }) => scanned("key", box))),
  ]);
  return { parts, level, moves, goals, display, cells };
}
