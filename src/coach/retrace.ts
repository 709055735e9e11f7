import { Calculator, type Move } from "../calculator/rules/calculator.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { Position } from "../calculator/rules/position.ts";
import { fitsStanding, type Standing } from "./sighting.ts";

/** A way to a position. */
export interface Trail {
  position: Position;
  moves: Move[];
  /** Whether no other way of its length leads there. */
  isOnly: boolean;
}

/** Real levels stay far below this. Beyond it, the presses are simply not worked out. */
const MOST_POSITIONS = 60_000;

/**
 * One trail to each position that fits a standing, exactly `count` moves on. A player wanders, so unlike the
 * solver's search this keeps a position in every layer that it turns up in.
 */
export function retrace(level: Level, from: Position, count: number, standing: Standing): Trail[] {
  const calculator = new Calculator(level, { storeIsFree: level.storeIsFree ?? false, disputed: true });
  const keyOf = ({ display, memory, raise, lock }: Position): string => `${display} ${memory} ${raise} ${lock}`;

  function extend(trails: readonly Trail[], isFree: boolean, layer: Map<string, Trail>): void {
    for (const { position, moves, isOnly } of trails) {
      if (level.goals.length === 1 && position.display === level.goals[0]) continue;
      for (const move of calculator.moves) {
        if (calculator.isFree(move) !== isFree || !calculator.press(position, move)) continue;
        const known = layer.get(keyOf(calculator.after));
        if (!known)
          layer.set(keyOf(calculator.after), { position: { ...calculator.after }, moves: [...moves, move], isOnly });
        // Holding Store again changes nothing, and is no other way.
        else if (known.position !== position) known.isOnly = false;
      }
    }
  }

  let layer = new Map([[keyOf(from), { position: from, moves: [], isOnly: true } as Trail]]);
  for (let made = 0; ; made++) {
    extend([...layer.values()], true, layer);
    const trails = [...layer.values()];
    if (made === count) return trails.filter(({ position }) => fitsStanding(position, standing));
    if (trails.length > MOST_POSITIONS) return [];
    layer = new Map();
    extend(trails, false, layer);
  }
}
