/** The files in which the drawn lines are handed to `network/learn.py`. */
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { FOREIGN, OTHER_SIGNS, SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { LETTERS } from "../drawing/levels.ts";
import type { TrainingLine } from "./lines.ts";

const LABELS = KEY_KINDS.map(({ label }) => spellingOf(label).replaceAll("#", "")).join("");

/**
 * The model's signs. Its outputs are a space, these in their order, and the gap between two signs. Tesseract never lists
 * the last sign among the choices, so that one is a dummy.
 */
export const SIGNS = [...new Set(`0123456789${LETTERS}:.${SCRIBBLE}${FOREIGN}${LABELS}${OTHER_SIGNS}~`)];

/** Each line is its width and the number of its signs in 16 bits, the output for each sign, and then its pixels. */
export function lineFile(lines: readonly TrainingLine[]): Buffer {
  return Buffer.concat(
    lines.flatMap(({ spelling, line }) => {
      const outputs = [...spelling].map((sign) => SIGNS.indexOf(sign) + 1);
      if (outputs.includes(0)) throw new Error(`The model has no sign for a part of "${spelling}".`);
      const sizes = Uint16Array.of(line.width, outputs.length);
      return [Buffer.from(sizes.buffer), Buffer.from(outputs), Buffer.from(line.data)];
    }),
  );
}
