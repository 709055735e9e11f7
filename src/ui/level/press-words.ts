/** A press in the words of someone who is looking at the game. */
import type { Turn } from "../../calculator/play.ts";
import { DISPUTES, type Dispute } from "../../calculator/rules/disputes.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { printedLabel } from "../parts/key-cap.tsx";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];
const ROUNDED_TO = ["tens", "hundreds", "thousands", "ten thousands", "hundred thousands"];

/** "the 5", or where there are several, "the second 5". */
function digitAt(display: number, place: number): string {
  const digits = [...String(Math.abs(display))];
  const index = digits.length - place;
  const twins = digits.flatMap((digit, at) => (digit === digits[index] ? [at] : []));
  return `the ${twins.length > 1 ? `${ORDINALS[twins.indexOf(index)]} ` : ""}${digits[index]}`;
}

/** Which digit or gap a key of Calculator 2 is to act on. */
export function describePick(label: string, display: number, place: number): string {
  const kind = findKey(label)?.kind;
  if (kind === KINDS.insert) {
    if (place === 1) return "at the end";
    const isAfterSign = display < 0 && place === String(display).length;
    return `${isAfterSign ? "between the minus and" : "before"} ${digitAt(display, place - 1)}`;
  }
  if (kind === KINDS.shift)
    return `until ${digitAt(display, place)} comes ${display < 0 ? "right after the minus" : "first"}`;
  return `on ${digitAt(display, place)}${kind === KINDS.round ? `, to whole ${ROUNDED_TO[place - 2]}` : ""}`;
}

/** "/3", "hold Store" or "Lock on the 5". */
export function nameOf({ label, move, before }: Turn): string {
  const key = printedLabel(label);
  if (move.hold) return `hold ${key}`;
  return move.place > 0 ? `${key} ${describePick(label, before.display, move.place)}` : key;
}

export function instructionFor(turn: Turn): string {
  return turn.move.hold ? nameOf(turn) : `press ${nameOf(turn)}`;
}

/** What a player must know before trusting some presses. */
export function cautionsFor(turns: readonly Turn[], disputed: readonly Dispute[], storeIsFree?: boolean): string[] {
  const hold = storeIsFree
    ? "Hold is a long press. This works only if holding Store takes no move, as in older versions of the game."
    : "Hold is a long press: Store then keeps the number.";
  return [
    ...(turns.some(({ move }) => move.hold) ? [hold] : []),
    ...disputed.map((name) => `This works only if ${DISPUTES[name]}, which nobody has confirmed.`),
  ];
}
