/** What is cut out to read a phrase. Lengths are in widths of the keypad, whose top left corner is (0, 0). */
import { type Box, box, heightOf, inset } from "../geometry/shapes.ts";
import { clamp } from "../pixels/plane.ts";
import { gapAcross, gapDown } from "./phrases.ts";

/** In heights of the print. */
const AROUND_PHRASE = { across: 0.9, down: 0.45 };
/** There is room for a number's hidden digits, and for a portal's marks. */
const AROUND_DIGITS = { left: { least: 1, most: 5 }, right: { least: 1 / 6, most: 1.2 }, down: 0.6 };
const KEYPAD = box(-1, 0, 2, 1);

/** `surfaces` are the tiles of the picture, and `others` the rest of its print. */
export function fieldOfPhrase(phrase: Box, surfaces: readonly Box[], others: readonly Box[]): Box {
  const size = heightOf(phrase);
  const wanted = inset(phrase, -AROUND_PHRASE.across * size, -AROUND_PHRASE.down * size);
  return clearOf(onItsSurface(wanted, phrase, surfaces), phrase, others);
}

/** `keypad` takes in the cells that may be lost, above which the number may go on. */
export function fieldOfDigits(digits: Box, keypad: Box, surfaces: readonly Box[], others: readonly Box[]): Box {
  const size = heightOf(digits);
  const { left, right, down } = AROUND_DIGITS;
  const wanted = {
    ...inset(digits, 0, -down * size),
    left: Math.min(digits.left - left.least * size, Math.max(0, digits.right - left.most * size)),
    right: clamp(keypad.right, digits.right + right.least * size, digits.right + right.most * size),
  };
  return clearOf(onItsSurface(wanted, digits, surfaces), digits, others);
}

/** A field ends with the smallest tile that its phrase lies on. */
function onItsSurface(field: Box, phrase: Box, surfaces: readonly Box[]): Box {
  const below = surfaces.filter(
    ({ left, top, right, bottom }) =>
      left < phrase.left && top < phrase.top && right > phrase.right && bottom > phrase.bottom,
  );
  const sides = (side: keyof Box): number[] => [field, ...below].map((area) => area[side]);
  return box(
    Math.max(...sides("left")),
    Math.max(...sides("top")),
    Math.min(...sides("right")),
    Math.min(...sides("bottom")),
  );
}

/** A field ends before the keys, and before other print above or below its phrase. */
function clearOf(field: Box, phrase: Box, others: readonly Box[]): Box {
  const near = [...others, KEYPAD].filter((other) => gapAcross(other, field) < 0 && gapDown(other, phrase) > 0);
  return {
    ...field,
    top: Math.max(field.top, ...near.filter(({ top }) => top < phrase.top).map(({ bottom }) => bottom)),
    bottom: Math.min(field.bottom, ...near.filter(({ top }) => top > phrase.top).map(({ top }) => top)),
  };
}
