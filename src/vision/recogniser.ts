/** One line of dark print on white, a byte for each pixel. */
export interface LineImage {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** What a line may say, in capitals and without spaces. */
export interface Rival {
  text: string;
  /** From 0 to 1. */
  chance: number;
}

/** The sign that the model writes for something that is no print: an arrow, a stroke, a blot. */
export const SCRIBBLE = "?";

/** The OCR that the reader is handed. The likeliest reading comes first. */
export type Recogniser = (line: LineImage) => Promise<Rival[]>;

/** Printed text as the model spells it. */
export function spellingOf(printed: string): string {
  return printed.toUpperCase().replace(/\s/g, "").replace("^2", "²").replace("^3", "³");
}
