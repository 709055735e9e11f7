import { digitAt, lengthOf, remove, unitAt } from "./digits.ts";
import { DISPUTE_BIT } from "./disputes.ts";
import type { PressInProgress } from "./position.ts";
import type { Stage } from "./stage.ts";

/** Two places, counted from the right from 1; the entry is left of the exit. */
export interface Portal {
  entry: number;
  exit: number;
}

export function throughPortal(number: number, portal: Portal, press: PressInProgress, stages?: Stage[]): number {
  const digits = Math.abs(number);
  if (digits < unitAt(portal.entry)) return number;
  const result = drain(digits, portal, "entry", stages, Math.sign(number));
  if (number < 0) press.disputes |= DISPUTE_BIT["negative-portal"];
  if (digits >= unitAt(portal.entry + 1) && drain(digits, portal, "leftmost") !== result) {
    press.disputes |= DISPUTE_BIT["portal-order"];
  }
  return number < 0 ? -result : result;
}

function drain(digits: number, portal: Portal, fallsFirst: "entry" | "leftmost", stages?: Stage[], sign = 1): number {
  let rest = digits;
  while (rest >= unitAt(portal.entry)) {
    const place = fallsFirst === "entry" ? portal.entry : lengthOf(rest);
    const digit = digitAt(rest, place);
    const added = digit * unitAt(portal.exit);
    rest = remove(rest, place) + added;
    stages?.push({ by: "portal", number: sign * rest, digit, added });
  }
  return rest;
}
