import { Calculator, type Move } from "./rules/calculator.ts";
import { type Key, KINDS } from "./rules/key-kinds.ts";
import { type Goal, type Level, targetOf } from "./rules/level.ts";
import type { Position } from "./rules/position.ts";

/** A level as a player's own presses have left it. */
export interface Play {
  position: Position;
  movesLeft: number;
  status: "playing" | "won" | "error" | "wrong-word";
  /** The keys as the game shows them now. */
  keys: readonly Key[];
}

/** A disputed press is played as it is modelled: the player asked for it. */
export function play(level: Level, goal: Goal, moves: readonly Move[]): Play {
  const calculator = new Calculator(level, { storeIsFree: level.storeIsFree ?? false, disputed: true });
  let position = calculator.start;
  let movesLeft = level.moves;
  let status: Play["status"] = position.display === goal ? "won" : "playing";
  for (const move of moves) {
    if (!calculator.isFree(move)) movesLeft--;
    if (calculator.keysAt(0)[move.button].kind === KINDS.letters) {
      status = position.display === targetOf(goal) ? "won" : "wrong-word";
    } else if (calculator.press(position, move)) {
      position = { ...calculator.after };
      status = position.display === goal ? "won" : "playing";
    } else {
      status = "error";
    }
  }
  return { position, movesLeft, status, keys: calculator.keysAt(position.raise) };
}

/** The places at which a key can act on a display, from left to right. None if it takes no place. */
export function placesFor({ kind }: Key, display: number): number[] {
  if (!kind.places) return [];
  const highest = String(Math.trunc(Math.abs(display))).length + kind.places.pastLeftmost;
  return Array.from({ length: Math.max(0, highest - kind.places.lowest + 1) }, (_, index) => highest - index);
}
