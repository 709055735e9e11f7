import type { MeasureName, Measures } from "../doubt/measures.ts";
import { measuresOfPrint } from "../doubt/print.ts";
import type { Box } from "../geometry/shapes.ts";
import type { Parts } from "../locate/parts.ts";
import { type Candidate, chanceOf, SCRIBBLE } from "../recogniser.ts";
import type { ScannedField } from "../scan.ts";

/** What a field seems to say, and all that was measured about it, before it is known whether to doubt that. */
export interface Finding {
  /** As `textOf` would write it. It is empty where there is nothing, or nothing legible. */
  value: string;
  /** Second-best values, the likeliest first. */
  alternatives: string[];
  measures: Measures;
  box: Box;
  /** Where the trees may be too trusting. */
  leastRisk?: number;
  /** For a doubt that needs no measuring. */
  certainDoubt?: "cut off" | "illegible" | "a guess";
}

/** A value with less than this share of the best one's chance is no more than the model's noise. */
const LEAST_SHARE = 0.01;
const MOST_ALTERNATIVES = 3;
/** The share of a field that may lie outside the picture. */
const MOST_OUTSIDE = 0.05;
/** A value that the model is more unsure of than this is no more than a guess. */
const GUESSWORK = 0.7;

export const isGuesswork = ({ measures }: Finding): boolean => (measures.modelUnsure ?? 1) > GUESSWORK;

export const exceeds = ({ measures }: Finding, limits: Measures): boolean =>
  Object.entries(limits).some(([name, most]) => (measures[name as MeasureName] ?? 0) > most);

export const isCutOff = ({ patch }: ScannedField): boolean => patch.outside > MOST_OUTSIDE;

export function choiceAmong([best, ...others]: readonly Candidate[]): Pick<
  Finding,
  "value" | "alternatives" | "measures"
> {
  if (!best) return { value: "", alternatives: [], measures: {} };
  const close = others.filter(({ chance }) => chance >= LEAST_SHARE * best.chance).slice(0, MOST_ALTERNATIVES);
  const second = others[0]?.chance ?? 0;
  return {
    value: best.text,
    alternatives: close.map(({ text }) => text),
    measures: { modelUnsure: 1 - best.chance, secondReading: second / (best.chance + second) },
  };
}

/** For a field that must say something. `values` are what its texts can stand for. */
export function findingIn(field: ScannedField, parts: Parts, values: readonly Candidate[]): Finding {
  const { texts } = field;
  const choice = choiceAmong(values);
  const scribble = chanceOf(texts, (text) => text.includes(SCRIBBLE));
  return {
    ...choice,
    measures: { ...choice.measures, scribble, ...measuresOfPrint(field, parts, texts[0]?.text ?? "") },
    box: field.box,
    certainDoubt: isCutOff(field) ? "cut off" : choice.value === "" ? "illegible" : undefined,
  };
}
