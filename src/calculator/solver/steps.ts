import type { Calculator, Move } from "../rules/calculator.ts";
import { type Dispute, disputesIn } from "../rules/disputes.ts";
import { labelOf } from "../rules/key.ts";
import { KINDS } from "../rules/key-kinds.ts";
import type { Goal } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";

export interface Step {
  /** The key's label as the level gives it. */
  button: string;
  /** The display after the press: a number, or the word after `ABC`. */
  display: number | string;
  hold?: true;
  place?: number;
  /** The key's index in the level's buttons. */
  index: number;
  /** The key's label as the game shows it by then, after any `[+]`. */
  shown: string;
}

/** A sequence of presses. */
export interface Sequence {
  /** Free holds are not counted. */
  moves: number;
  steps: Step[];
  disputed: Dispute[];
}

/** Plays moves that are known to work, and closes a word goal with `ABC`. */
export function playOut(
  calculator: Calculator,
  moves: readonly Move[],
  goal?: Goal,
  start = calculator.start,
): Sequence {
  const keys = calculator.keysAt(0);
  const position: Position = { display: start.display, memory: start.memory, raise: start.raise, lock: start.lock };
  const steps: Step[] = [];
  let disputes = 0;
  let paid = 0;
  for (const move of moves) {
    const button = labelOf(keys[move.button]);
    const shown = position.raise === 0 ? button : labelOf(calculator.keysAt(position.raise)[move.button]);
    calculator.press(position, move);
    ({
      display: position.display,
      memory: position.memory,
      raise: position.raise,
      lock: position.lock,
    } = calculator.after);
    disputes |= calculator.after.disputes;
    if (!calculator.isFree(move)) paid++;
    const step: Step = { button, display: position.display, index: move.button, shown };
    if (move.hold) step.hold = true;
    if (move.place > 0) step.place = move.place;
    steps.push(step);
  }
  if (typeof goal === "string") {
    const { label } = KINDS.letters;
    steps.push({
      button: label,
      display: goal,
      index: keys.findIndex(({ kind }) => kind === KINDS.letters),
      shown: label,
    });
    paid++;
  }
  return { moves: paid, steps, disputed: disputes === 0 ? [] : disputesIn(disputes) };
}
