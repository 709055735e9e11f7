import { t } from "./say.ts";

/** "the 5", or where there are several, "the second 5". */
export function describeDigit(display: number, place: number): string {
  const digits = [...String(Math.abs(display))];
  const index = digits.length - place;
  const twins = digits.flatMap((digit, at) => (digit === digits[index] ? [at] : []));
  return t("pick.digit", { digit: digits[index], nth: twins.length > 1 ? twins.indexOf(index) + 1 : 0 });
}
