/**
 * A canonical form, so that equal expressions can be found by their text.
 *
 * It is an expression with the order and grouping of its terms and factors taken out, and with no part negative: so
 * (a − b) × (c − d) and (b − a) × (d − c) have one form. It multiplies by 1 and adds 0, and never the other way.
 */
import Fraction from "fraction.js";
import type { Operator } from "./operators.ts";

export interface Form {
  kind: "card" | "sum" | "product";
  value: Fraction;
  /** What is added or multiplied, and what is subtracted or divided by. */
  direct: Form[];
  inverse: Form[];
  /** With the fewest brackets. Equal forms have equal texts. */
  text: string;
}

export function cardForm(card: number): Form {
  return { kind: "card", value: new Fraction(card), direct: [], inverse: [], text: String(card) };
}

export function combined(operator: Operator, left: Form, right: Form, value: Fraction): Form {
  const kind = operator === "+" || operator === "-" ? "sum" : "product";
  const partsOf = (form: Form): Form[][] => (form.kind === kind ? [form.direct, form.inverse] : [[form], []]);
  const [leftDirect, leftInverse] = partsOf(left);
  const [rightDirect, rightInverse] = operator === "-" || operator === "/" ? partsOf(right).reverse() : partsOf(right);
  const inverse = [...leftInverse, ...rightInverse];
  const isNeutral = (part: Form): boolean => part.value.equals(kind === "sum" ? 0 : 1);
  const direct = [...leftDirect, ...rightDirect, ...inverse.filter(isNeutral)];
  return formOf(kind, value, direct.sort(largestFirst), inverse.filter((part) => !isNeutral(part)).sort(largestFirst));
}

function largestFirst(one: Form, other: Form): number {
  return other.value.compare(one.value) || (one.text < other.text ? -1 : 1);
}

function formOf(kind: Form["kind"], value: Fraction, direct: Form[], inverse: Form[]): Form {
  const [join, split] = kind === "sum" ? [" + ", " - "] : [" * ", " / "];
  const textOf = (part: Form): string => (part.kind === "sum" ? `(${part.text})` : part.text);
  return { kind, value, direct, inverse, text: [direct.map(textOf).join(join), ...inverse.map(textOf)].join(split) };
}

/** The same cards for the opposite value, if that can be written with no minus in front. */
export function negated(form: Form): Form | undefined {
  const { kind, direct, inverse } = form;
  const value = form.value.neg();
  if (kind === "sum" && inverse.length > 0) return formOf(kind, value, inverse, direct);
  for (const part of [...direct, ...inverse]) {
    const opposite = kind === "sum" && part.value.equals(0) ? part : negated(part);
    if (!opposite) continue;
    if (kind === "sum")
      return formOf(
        kind,
        value,
        [opposite],
        direct.filter((_, at) => at !== direct.indexOf(part)),
      );
    const swapped = (parts: Form[]): Form[] =>
      parts.map((other, at) => (at === parts.indexOf(part) ? opposite : other));
    return direct.includes(part)
      ? formOf(kind, value, swapped(direct), inverse)
      : formOf(kind, value, direct, swapped(inverse));
  }
  return undefined;
}

export function hasFraction(form: Form): boolean {
  return form.value.d !== 1n || [...form.direct, ...form.inverse].some(hasFraction);
}
