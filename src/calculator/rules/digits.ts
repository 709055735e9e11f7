/**
 * What the digit keys do to the digits of a display, without its sign. A place counts from the right, from 1.
 * The search calls these millions of times, so there are no strings, and no `%` of a number that may pass 32 bits.
 */

const POWERS: readonly number[] = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** The first of them, to divide by without leaving whole numbers. */
const UNITS = Int32Array.from(POWERS.slice(0, 10));

/** A run of digits whose leading zeros count, such as the `00` of `31=>00`. */
export interface Run {
  readonly value: number;
  readonly length: number;
}

export function runOf(text: string): Run {
  return { value: Number(text), length: text.length };
}

/** What a 1 is worth at a place. */
export function unitAt(place: number): number {
  return POWERS[place - 1];
}

export function lengthOf(digits: number): number {
  // Most numbers that a long search meets have five or six digits.
  let length = digits < 10_000 ? 1 : 5;
  while (digits >= POWERS[length]) length++;
  return length;
}

/** The digits from a place leftward. */
function downTo(digits: number, place: number): number {
  return Math.floor(digits / unitAt(place));
}

export function digitAt(digits: number, place: number): number {
  return downTo(digits, place) - 10 * downTo(digits, place + 1);
}

export function withDigit(digits: number, place: number, digit: number): number {
  return digits + (digit - digitAt(digits, place)) * unitAt(place);
}

export function remove(digits: number, place: number): number {
  return digits + (downTo(digits, place + 1) - downTo(digits, place)) * unitAt(place);
}

export function append(digits: number, value: number, length: number): number {
  return digits * POWERS[length] + value;
}

export function insert(digits: number, place: number, run: Run): number {
  const front = downTo(digits, place);
  return digits + (append(front, run.value, run.length) - front) * unitAt(place);
}

/** Binary-coded decimal: four bits for each digit, so that a shift finds it. */
function codedOf(digits: number): number {
  let coded = 0;
  for (let rest = digits | 0, shift = 0; rest > 0; rest = (rest / 10) | 0, shift += 4) coded |= (rest % 10) << shift;
  return coded;
}

/** Left to right and without overlap, as in text. */
export function replace(digits: number, from: Run, to: Run): number {
  const coded = codedOf(digits);
  const sought = codedOf(from.value);
  const mask = (1 << (4 * from.length)) - 1;
  let result = 0;
  for (let left = lengthOf(digits); left > 0; ) {
    const matches = left >= from.length && ((coded >> (4 * (left - from.length))) & mask) === sought;
    left -= matches ? from.length : 1;
    result = matches ? append(result, to.value, to.length) : result * 10 + ((coded >> (4 * left)) & 15);
  }
  return result;
}

/** Each number of three digits, leading zeros included, backward. */
const REVERSED = Int16Array.from({ length: 1000 }, (_, n) => 100 * digitAt(n, 1) + 10 * digitAt(n, 2) + digitAt(n, 3));

export function reverse(digits: number): number {
  const high = (digits / 1000) | 0;
  const ofSix = 1000 * REVERSED[(digits | 0) - 1000 * high] + REVERSED[high];
  return digits >= 100_000 ? ofSix : (ofSix / UNITS[6 - lengthOf(digits)]) | 0;
}

export function sum(digits: number): number {
  let result = 0;
  for (let rest = digits | 0; rest > 0; rest = (rest / 10) | 0) result += rest % 10;
  return result;
}

export function invert(digits: number): number {
  let result = 0;
  for (let rest = digits | 0, unit = 1; rest > 0; rest = (rest / 10) | 0, unit *= 10) {
    result += ((10 - (rest % 10)) % 10) * unit;
  }
  return result;
}

/** Rotates until the digit at `place` is the leftmost. */
export function rotate(digits: number, place: number): number {
  const front = ((digits | 0) / UNITS[place]) | 0;
  const back = (digits | 0) - front * UNITS[place];
  return back * UNITS[lengthOf(digits) - place] + front;
}

export function sort(digits: number, order: "ascending" | "descending"): number {
  // Three bits count each digit: a display has at most six of one.
  let counts = 0;
  for (let rest = digits | 0; rest > 0; rest = (rest / 10) | 0) counts += 1 << (3 * (rest % 10));
  let result = 0;
  for (let rank = 0; rank < 10; rank++) {
    const digit = order === "ascending" ? rank : 9 - rank;
    for (let count = (counts >> (3 * digit)) & 7; count > 0; count--) result = result * 10 + digit;
  }
  return result;
}

export function round(digits: number, place: number): number {
  const unit = unitAt(place);
  return Math.floor((digits + unit / 2) / unit) * unit;
}

export function hasZeroBetween(digits: number, lowPlace: number, highPlace: number): boolean {
  for (let place = lowPlace; place <= highPlace; place++) if (digitAt(digits, place) === 0) return true;
  return false;
}
