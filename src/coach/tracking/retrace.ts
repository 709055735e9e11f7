import type { GameState } from "../../calculator/play.ts";
import { Calculator, type Move } from "../../calculator/rules/calculator.ts";
import type { Level } from "../../calculator/rules/level.ts";
import type { Position } from "../../calculator/rules/position.ts";
import { type Clues, fitsClues } from "./clues.ts";

/** A way to a state. */
export interface Trail {
  state: GameState;
  moves: Move[];
  /** Whether no other way of its length leads there. */
  isOnly: boolean;
}

/** Real levels stay far below this. Beyond it, no trail is found. */
const MOST_STATES = 60_000;

/**
 * One trail to each state that fits the clues, from states that all have the same number of moves left. It is a
 * breadth-first search, but since a player wanders, it keeps a position in every layer that it turns up in.
 */
export function retrace(level: Level, from: readonly GameState[], clues: Clues): Trail[] {
  const calculator = new Calculator(level, { storeIsFree: level.storeIsFree ?? false, disputed: true });
  const keyOf = ({ display, memory, raise, lock }: Position): string => `${display} ${memory} ${raise} ${lock}`;

  function extend(trails: readonly Trail[], isFree: boolean, layer: Map<string, Trail>): void {
    for (const { state, moves, isOnly } of trails) {
      if (level.goals.length === 1 && state.display === level.goals[0]) continue;
      for (const move of calculator.moves) {
        if (calculator.isFree(move) !== isFree || !calculator.press(state, move)) continue;
        const { display, memory, raise, lock } = calculator.after;
        const next = { display, memory, raise, lock, movesLeft: state.movesLeft - (isFree ? 0 : 1) };
        const known = layer.get(keyOf(next));
        if (!known) layer.set(keyOf(next), { state: next, moves: [...moves, move], isOnly });
        // Holding Store again changes nothing, and is no other way.
        else if (known.state !== state) known.isOnly = false;
      }
    }
  }

  let layer = new Map(from.map((state): [string, Trail] => [keyOf(state), { state, moves: [], isOnly: true }]));
  for (let movesLeft = from[0]?.movesLeft; movesLeft >= clues.movesLeft && layer.size <= MOST_STATES; movesLeft--) {
    if (movesLeft > 0) extend([...layer.values()], true, layer);
    const trails = [...layer.values()];
    if (movesLeft === clues.movesLeft) return trails.filter(({ state }) => fitsClues(state, clues));
    layer = new Map();
    extend(trails, false, layer);
  }
  return [];
}
