/** The third stage: each field of one calculator is cut out, and the model reads its line. */
import { textsIn, withAnyCaption } from "./beam-search.ts";
import { type Caption, captionIn } from "./captions.ts";
import { type Cut, cutOut, FIELD_KINDS, type FieldKind, type FieldSettings } from "./cut/cut.ts";
import { withPlainFirstSign } from "./cut/first-sign.ts";
import { type Flaws, flawsOf } from "./cut/flaws.ts";
import { lineImage } from "./cut/line.ts";
import type { Box } from "./geometry/shapes.ts";
import type { Part, Parts } from "./locate/parts.ts";
import { LOOKS } from "./looks.ts";
import { type Paint, paintsOf } from "./paint.ts";
import { type Colour, medianColour } from "./pixels/picture.ts";
import { clamp } from "./pixels/plane.ts";
import type { Candidate, Recogniser } from "./recogniser.ts";

interface Recognised {
  /** What the model reads there, the likeliest first. None, if nothing is printed. */
  texts: Candidate[];
  /** What its caption means, if that is understood. */
  caption?: Caption;
}

export interface ScannedField extends Cut, Recognised {
  box: Box;
  colour: Colour;
  flaws: Flaws;
}

export interface ScannedCell extends ScannedField {
  /** The chance of each paint. */
  paints: Record<Paint, number>;
}

export interface ScannedKeypad {
  parts: Parts;
  cells: ScannedCell[];
}

export interface Scan extends ScannedKeypad {
  level: ScannedField;
  /** What the model reads there at another width, if it was unsure. */
  levelAgain?: Candidate[];
  moves: ScannedField;
  goals: ScannedField[];
  display: ScannedField;
  /** In a free look, what the model reads there if faint ink counts as full. */
  displayAgain?: Candidate[];
}

/** The kinds of field in each game, and in a free look. */
const KINDS: Record<Parts["game"], Record<Caption, FieldKind>> = {
  1: { level: "frame", moves: "counter", goal: "counter" },
  2: { level: "leftHeading", moves: "rightHeading", goal: "chip" },
};
const PHRASES: Record<Caption, FieldKind> = { level: "phrase", moves: "phrase", goal: "phrase" };

async function recognised(cut: Cut, recognise: Recogniser): Promise<Recognised> {
  if (!cut.line) return { texts: [] };
  const { hasCaption }: FieldSettings = FIELD_KINDS[cut.kind];
  const columns = await recognise(cut.line);
  return hasCaption
    ? { texts: textsIn(columns, withAnyCaption), caption: captionIn(columns) }
    : { texts: withPlainFirstSign(textsIn(columns), cut) };
}

/** A line that the model is less sure of than this is read again, at this width. A misreading then seldom repeats. */
const AGAIN = { below: 0.99, widening: 0.95 };

/** For the level's number, about which the player is never asked. */
async function readAgain({ ink, print, texts }: ScannedField, recognise: Recogniser): Promise<Candidate[] | undefined> {
  if (texts.length === 0 || texts[0].chance >= AGAIN.below) return undefined;
  return textsIn(await recognise(lineImage(ink, print.lines, AGAIN.widening)), withAnyCaption);
}

/** Ink of this strength then counts as full. */
const FADED = 0.4;

/** Light can fade a stroke until the model passes over it, and is sure of another digit. */
async function readUnfaded(display: ScannedField, recognise: Recogniser): Promise<Candidate[] | undefined> {
  if (!display.line) return undefined;
  const { ink, print } = display;
  const values = ink.values.map((value) => clamp((value - ink.noise) / FADED, 0, 1));
  const line = lineImage({ ...ink, values }, print.lines, FIELD_KINDS.display.widening);
  return (await recognised({ ...display, line }, recognise)).texts;
}

/** The keypad is ready before the whole, so that its keys can be interpreted while the model reads on. */
export function startScan(
  parts: Parts,
  recognise: Recogniser,
): { keypad: Promise<ScannedKeypad>; whole: Promise<Scan> } {
  /** The model reads the line in its own thread, while the surface is measured and the next field is cut. */
  async function scanned(kind: FieldKind, box: Box, view = parts.view): Promise<ScannedField> {
    const cut = cutOut(view, kind, box);
    const recognising = recognised(cut, recognise);
    const colour = medianColour(cut.patch);
    return { ...cut, box, colour, flaws: flawsOf(cut, colour, view.white), ...(await recognising) };
  }
  async function scannedCell({ box }: Part): Promise<ScannedCell> {
    const cell = await scanned("key", box);
    return { ...cell, paints: paintsOf(cell.colour, LOOKS[parts.game]) };
  }
  const kinds = parts.freeLook ? PHRASES : KINDS[parts.game];
  // Long lines go first, so that the model is never idle while empty cells are cut.
  const [moves, level] = [scanned(kinds.moves, parts.moves.box), scanned(kinds.level, parts.level.box)];
  const keypad = Promise.all(parts.cells.map(scannedCell)).then((cells) => ({ parts, cells }));
  const goals = Promise.all(parts.goals.map(({ box }) => scanned(kinds.goal, box)));
  const display = scanned("display", parts.display, parts.freeLook?.isDisplayDark ? parts.view.negative : parts.view);
  const whole = Promise.all([
    keypad,
    moves,
    level,
    level.then((field) => readAgain(field, recognise)),
    goals,
    display,
    parts.freeLook && display.then((field) => readUnfaded(field, recognise)),
  ]).then(([keys, moves, level, levelAgain, goals, display, displayAgain]) => ({
    ...keys,
    moves,
    level,
    levelAgain,
    goals,
    display,
    displayAgain,
  }));
  return { keypad, whole };
}
