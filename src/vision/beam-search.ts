import { type Candidate, type Column, FOREIGN } from "./recogniser.ts";

const BEAM_WIDTH = 20;

/**
 * The likeliest texts of a line, by CTC beam search. A sign may last for several columns, so many paths through the
 * columns spell one text, and its chance is their sum. Tesseract's own confidence is that of one path, which says far less.
 * `simplified` can make one text of several whose difference does not matter, before they crowd each other out.
 */
export function textsIn(columns: readonly Column[], simplified = (text: string): string => text): Candidate[] {
  // A path that ends in a gap has a space after its text: only then is the same sign again a second one.
  let paths: Candidate[] = [{ text: " ", chance: 1 }];
  for (const column of columns) {
    const longer: Candidate[] = [];
    for (const path of paths) {
      for (const { text: sign, chance } of column) {
        const text = goesOn(path.text, sign) ? path.text : simplified(path.text.trimEnd() + (sign || " "));
        longer.push({ text, chance: path.chance * chance });
      }
    }
    paths = longer.length > 1 ? merged(longer).slice(0, BEAM_WIDTH) : longer;
  }
  return merged(paths.map(({ text, chance }) => ({ text: text.trimEnd(), chance })));
}

/** A caption may be in any language, so all that matters is where its letters are. */
export const withAnyCaption = (text: string): string => text.replace(/[A-Z@]+(?= ?$)/, FOREIGN);

/** Whether a column shows the same sign as the one before. The model may waver between O and 0 within one. */
function goesOn(text: string, sign: string): boolean {
  return sign !== "" && (text.endsWith(sign) || /^(O0|0O|I1|1I)$/.test(text.slice(-1) + sign));
}

/** Each text once, with the sum of its chances, the likeliest first. */
export function merged(candidates: readonly Candidate[]): Candidate[] {
  const sums = new Map<string, number>();
  for (const { text, chance } of candidates) sums.set(text, (sums.get(text) ?? 0) + chance);
  return Array.from(sums, ([text, chance]) => ({ text, chance })).sort((one, other) => other.chance - one.chance);
}
