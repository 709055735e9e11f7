/**
 * The display holds six symbols, so a number on it has at most four decimals. Counted in ten-thousandths, all its
 * arithmetic is on whole numbers and exact; dividing once at the end gives the double that prints as that number.
 */
import { lengthOf } from "./digits.ts";

export const SYMBOLS = 6;
export const LARGEST = 999_999;
export const ERROR = Number.NaN;

const PARTS = 10_000;

export function isWhole(number: number): boolean {
  return Number.isInteger(number);
}

function partsOf(number: number): number {
  return Math.round(number * PARTS);
}

function fromParts(numerator: number, denominator: number): number {
  return numerator % denominator === 0 ? numerator / denominator / PARTS : ERROR;
}

export function plus(display: number, whole: number): number {
  return isWhole(display) ? display + whole : fromParts(partsOf(display) + whole * PARTS, 1);
}

export function times(display: number, factor: number): number {
  return isWhole(display) && isWhole(factor) ? display * factor : fromParts(partsOf(display) * partsOf(factor), PARTS);
}

export function dividedBy(display: number, whole: number): number {
  return display % whole === 0 ? display / whole : fromParts(partsOf(display), whole);
}

function decimalsOf(number: number): number {
  let decimals = 4;
  for (let parts = partsOf(number); decimals > 0 && parts % 10 === 0; parts /= 10) decimals--;
  return decimals;
}

/** Whether the display can show a number. Six digits and a minus pass here, and are disputed. */
export function fits(number: number): boolean {
  if (isWhole(number)) return Math.abs(number) <= LARGEST;
  if (partsOf(number) / PARTS !== number) return false;
  return (number < 0 ? 1 : 0) + lengthOf(Math.abs(number)) + 1 + decimalsOf(number) <= SYMBOLS;
}

const DECIMAL_STEP = 1 << 22;
export const PACKED_ERROR = LARGEST + 1;

/** A display as a 32-bit integer, for tables: a whole number is itself, and others carry their count of decimals. */
export function pack(display: number): number {
  if (isWhole(display)) return display | 0;
  if (Number.isNaN(display)) return PACKED_ERROR;
  const decimals = decimalsOf(display);
  return decimals * DECIMAL_STEP + Math.round(display * 10 ** decimals);
}

export function unpack(packed: number): number {
  if (packed <= LARGEST) return packed;
  const decimals = Math.round(packed / DECIMAL_STEP);
  return (packed - decimals * DECIMAL_STEP) / 10 ** decimals;
}

/** The number that `ABC` shows as this word: ABC is 1, DEF is 2, and so on. */
export function numberSpelling(word: string): number {
  return Number([...word].map((letter) => Math.floor((letter.charCodeAt(0) - 65) / 3) + 1).join(""));
}
