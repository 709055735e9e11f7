import { latin } from "../input/text.ts";

/** One line of dark print on white, a byte for each pixel. */
export interface LineImage {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** Something that may be printed, with its chance from 0 to 1. */
export interface Candidate {
  text: string;
  chance: number;
}

/** The chance that what is printed is any of the texts that pass a test. */
export function chanceOf(candidates: readonly Candidate[], passes: (text: string) => boolean): number {
  return candidates.reduce((total, { text, chance }) => total + (passes(text) ? chance : 0), 0);
}

export const isLikely = (chance: number): boolean => chance > 0.5;

/** The signs that the model may be seeing in one narrow column of a line. The text "" is the gap between two signs. */
export type Column = Candidate[];

/** The OCR that the reader is handed. */
export type Recogniser = (line: LineImage) => Promise<Column[]>;

/** What the model writes for a mark of a pen, such as an arrow. */
export const SCRIBBLE = "?";
/** What it writes for an icon, and for each letter of another script. */
export const FOREIGN = "@";
/** The signs that some drawings print in place of those in a key's label. */
export const OTHER_SIGNS = "→±²³";

/** Printed text as the model spells it: in capitals, without spaces or accents, and with one sign for each operator. */
export function spellingOf(printed: string): string {
  const plain = printed.replace(/[À-ÿ]/g, (sign) => ({ "×": "x", "÷": "/" })[sign] ?? sign.normalize("NFD")[0]);
  return latin(plain)
    .replace(/[\s!]/g, "")
    .replace(/\*/g, "x")
    .replace(/−/g, "-")
    .replace(/(?![a-z])\p{L}/giu, FOREIGN)
    .toUpperCase();
}
