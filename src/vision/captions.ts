/** What a counter's caption says that it counts. Only captions in the Latin script can be understood. */
import { distance } from "fastest-levenshtein";
import { merged, textsIn } from "./beam-search.ts";
import type { Column } from "./recogniser.ts";

export type Caption = "level" | "moves" | "goal";

/** As the model spells them, in English, German, French, Spanish, Portuguese, Italian and Dutch. */
const CAPTIONS: Record<Caption, string[]> = {
  level: "LEVEL STAGE STUFE NIVEAU NIVEL FASE LIVELLO".split(" "),
  moves: "MOVES STEPS TURNS ZUGE COUPS MOVIMIENTOS JOGADAS MOSSE ZETTEN".split(" "),
  goal: "GOAL TARGET ZIEL BUT OBJECTIF META OBJETIVO OBIETTIVO DOEL".split(" "),
};

/** A caption may be wrong in one letter of this many. */
const LETTERS_FOR_A_SLIP = 5;

export function captionIn(columns: readonly Column[]): Caption | undefined {
  const [{ text }] = textsIn(columns.map((column) => merged(column).slice(0, 1)));
  const [word = ""] = /^[A-Z]+/.exec(text) ?? [];
  const isSaid = (caption: string): boolean => distance(caption, word) * LETTERS_FOR_A_SLIP <= caption.length;
  return (Object.keys(CAPTIONS) as Caption[]).find((meaning) => CAPTIONS[meaning].some(isSaid));
}
