import * as v from "valibot";
import type { Move } from "../../calculator/rules/calculator.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { remembered } from "../storage/remembered.ts";

const Index = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A player goes to the game between hints, and the system may close the app meanwhile. */
const latest = remembered<{ level: string; moves: Move[] }>(
  "presses",
  v.object({ level: v.string(), moves: v.array(v.object({ button: Index, place: Index, hold: v.boolean() })) }),
  { level: "", moves: [] },
);

/** The presses made so far on a level's keypad. Only those of the last level are kept. */
export function usePresses(level: Level): [Move[], (moves: Move[]) => void] {
  const name = JSON.stringify(level);
  function set(moves: Move[]): void {
    latest.value = { level: name, moves };
  }
  const moves = latest.value.level === name ? latest.value.moves : [];
  return [moves.filter(({ button }) => button < level.buttons.length), set];
}
