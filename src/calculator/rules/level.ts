import { numberSpelling } from "./display.ts";
import { findKey } from "./key.ts";
import { type KeyKind, KINDS } from "./key-kinds.ts";
import type { Portal } from "./portal.ts";

/** A number, or a word that `ABC` must show. */
export type Goal = number | string;

/** A valid level, as plain data. `checkLevel` makes one from anything else. */
export interface Level {
  level?: number;
  start: number;
  goals: Goal[];
  moves: number;
  /** The labels of the keys. */
  buttons: string[];
  portal?: Portal;
  /** Whether holding Store is free, as in the older edition. Left out, the solver tries both. */
  storeIsFree?: boolean;
  /** What Store remembers at the start. */
  stored?: number;
}

export function hasKey({ buttons }: Pick<Level, "buttons">, kind: KeyKind): boolean {
  return buttons.some((label) => findKey(label)?.kind === kind);
}

export function hasStore(level: Pick<Level, "buttons">): boolean {
  return hasKey(level, KINDS.store);
}

/** The number that the display must reach for a goal. */
export function targetOf(goal: Goal): number {
  return typeof goal === "string" ? numberSpelling(goal) : goal;
}

/** How many presses are left once the display shows a goal's target: a word still needs `ABC`. */
export function closingMoves(goal: Goal): number {
  return typeof goal === "string" ? 1 : 0;
}
