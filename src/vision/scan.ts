/** The third stage: each field of one calculator is cut out, and the model reads its line. */
import { merged, textsIn, withAnyCaption } from "./beam-search.ts";
import { type Caption, captionIn } from "./captions.ts";
import { type Cut, cutOut, FIELD_KINDS, type FieldKind, type FieldSettings } from "./cut/cut.ts";
import { lineImage } from "./cut/line.ts";
import type { Box } from "./geometry/shapes.ts";
import type { Parts } from "./locate/parts.ts";
import { LOOKS } from "./looks.ts";
import { hasFurniturePaint } from "./paint.ts";
import { medianColour } from "./pixels/picture.ts";
import { median } from "./pixels/plane.ts";
import type { Candidate, Column, Recogniser } from "./recogniser.ts";
import { weighedByRoom } from "./room.ts";

interface Recognised {
  /** What the model reads there, the likeliest first. None, if nothing is printed. */
  texts: Candidate[];
  /** What its caption means, if that is understood. */
  caption?: Caption;
}

export interface ScannedField extends Cut, Recognised {
  box: Box;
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
const REREADING = { below: 0.95, stretches: [0.9, 1.15] };
/** How much the majority of the readings counts against their mean, which keeps a lone dissent as an alternative. */
const MAJORITY = 0.75;

/** The kinds of field for each way of showing the counters. */
const KINDS: Record<Parts["counters"], Record<Caption, FieldKind>> = {
  tiles: { level: "frame", moves: "counter", goal: "counter" },
  chips: { level: "leftHeading", moves: "rightHeading", goal: "chip" },
  plain: { level: "frame", moves: "rightHeading", goal: "rightHeading" },
};

/**
 * Test-time augmentation: the line is read at several widths. The model may lose a narrow sign or
 * add one, depending on where its columns happen to fall, and it seldom makes the same slip at another width.
 */
async function recognised(cut: Cut, mayReread: boolean, recognise: Recogniser): Promise<Recognised> {
  const { kind, ink, print, line } = cut;
  if (!line) return { texts: [] };
  const { widening, hasCaption }: FieldSettings = FIELD_KINDS[kind];
  const textsOf = (columns: readonly Column[]): Candidate[] =>
    textsIn(columns, hasCaption ? withAnyCaption : undefined);
  const columns = await recognise(line);
  const [first, caption] = [textsOf(columns), hasCaption ? captionIn(columns) : undefined];
  if (first[0].chance >= REREADING.below || !mayReread) return { texts: weighedByRoom(first, cut), caption };
  const others = REREADING.stretches.map((stretch) => recognise(lineImage(ink, print.lines, stretch * widening)));
  const readings = [first, ...(await Promise.all(others)).map(textsOf)];
  return { texts: byMajority(readings.map((texts) => weighedByRoom(texts, cut))), caption };
}

function byMajority(readings: readonly Candidate[][]): Candidate[] {
  return merged(readings.flat())
    .map(({ text, chance: total }) => {
      const chances = readings.map((texts) => texts.find((one) => one.text === text)?.chance ?? 0);
      return { text, chance: MAJORITY * median(chances) + ((1 - MAJORITY) * total) / readings.length };
    })
    .sort((one, other) => other.chance - one.chance);
}

export async function scanOf(parts: Parts, recognise: Recogniser): Promise<Scan> {
  /** It does not wait, so the model reads one line in its own thread while the next is being cut. */
  async function scanned(kind: FieldKind, box: Box): Promise<ScannedField> {
    const cut = cutOut(parts.view, kind, box);
    // An icon is never read with certainty, and nothing depends on it.
    const isFurniture = kind === "key" && hasFurniturePaint(medianColour(cut.patch), LOOKS[parts.game]);
    return { ...cut, box, ...(await recognised(cut, !isFurniture, recognise)) };
  }
  const kinds = KINDS[parts.counters];
  const [moves, level, goals, display, cells] = await Promise.all([
    scanned(kinds.moves, parts.moves.box),
    scanned(kinds.level, parts.level),
    Promise.all(parts.goals.map(({ box }) => scanned(kinds.goal, box))),
    scanned("display", parts.display),
    Promise.all(parts.cells.map(({ box }) => scanned("key", box))),
  ]);
  return { parts, level, moves, goals, display, cells };
}
