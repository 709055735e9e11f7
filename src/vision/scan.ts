/** All that is seen of one calculator, before any of it is believed: each field, cut out and put to the model. */
import { type Cut, cutOut, type FieldKind } from "./cut/cut.ts";
import type { Box } from "./geometry/shapes.ts";
import type { Parts } from "./locate/parts.ts";
import type { Column, Recogniser } from "./recogniser.ts";

export interface ScannedField extends Cut {
  box: Box;
  /** None, if nothing is printed. */
  columns: Column[];
}

export interface Scan {
  parts: Parts;
  level: ScannedField;
  moves: ScannedField;
  goals: ScannedField[];
  display: ScannedField;
  cells: ScannedField[];
}

export async function scanOf(parts: Parts, recognise: Recogniser): Promise<Scan> {
  /** It does not wait, so the model reads one line in its own thread while the next is being cut. */
  async function scanned(kind: FieldKind, box: Box): Promise<ScannedField> {
    const cut = cutOut(parts.view, kind, box);
    return { ...cut, box, columns: cut.line ? await recognise(cut.line) : [] };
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
