import { Calculator, type Move, type Rules } from "../rules/calculator.ts";
import type { Level } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";
import { StateTable } from "./state-table.ts";

export interface SearchOptions {
  /** The most positions to keep before giving up. */
  budget?: number;
  /** Called now and then during a long search. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** How many moves deep the work is. */
  depth: number;
  /** How many positions it has found. */
  states: number;
}

/** Sees each new state once, with the moves that it takes. Returning true stops the search. */
export type Visitor = (state: number, display: number, depth: number) => boolean;

type Outcome = "finished" | "stopped" | "gave-up";

const PROGRESS_EVERY = 0xffff;

/**
 * Breadth-first search over positions, not over sequences of presses: a level has at most a few million positions,
 * however many sequences it has, and the first way found to each is a shortest one. Free holds cost no move, so
 * they widen a layer before the next one is begun.
 */
export class Search {
  readonly calculator: Calculator;
  readonly table: StateTable;
  /** `layerEnds[depth]` states are reached in `depth` moves or fewer. */
  readonly layerEnds: number[] = [];
  private readonly from: Position = { display: 0, memory: 0, raise: 0, lock: 0 };

  constructor(
    level: Level,
    rules: Rules,
    private readonly options: SearchOptions = {},
    start?: Position,
  ) {
    this.calculator = new Calculator(level, rules);
    const { hasHiddenState } = this.calculator;
    this.table = new StateTable(start ?? this.calculator.start, hasHiddenState, options.budget);
  }

  /** Call it once. */
  run(limit: number, visit: Visitor = () => false): Outcome {
    const { table, calculator } = this;
    if (visit(0, table.displayOf(0), 0)) return "stopped";
    const free: number[] = [];
    const paid: number[] = [];
    for (const [index, move] of calculator.moves.entries()) (calculator.isFree(move) ? free : paid).push(index);

    for (let depth = 0, first = 0; first < table.size; depth++) {
      let outcome = free.length > 0 ? this.expand(first, free, depth, visit) : "finished";
      const end = table.size;
      this.layerEnds.push(end);
      if (outcome === "finished" && depth < limit) outcome = this.expand(first, paid, depth + 1, visit);
      if (outcome !== "finished") return outcome;
      first = end;
    }
    return "finished";
  }

  /** The moves of a shortest way from the start to a state. */
  wayTo(state: number): Move[] {
    const way: Move[] = [];
    for (let at = state; at > 0; at = this.table.parentOf(at)) way.push(this.calculator.moves[this.table.moveTo(at)]);
    return way.reverse();
  }

  /** How many states are reached in `depth` moves or fewer. */
  statesWithin(depth: number): number {
    return depth < 0 ? 0 : (this.layerEnds[depth] ?? this.table.size);
  }

  private expand(first: number, moveIndexes: readonly number[], depth: number, visit: Visitor): Outcome {
    const { table, calculator, from } = this;
    const { moves, after } = calculator;
    for (let state = first, end = table.size; state < end; state++) {
      table.load(state, from);
      for (let next = 0; next < moveIndexes.length; next++) {
        const index = moveIndexes[next];
        if (!calculator.press(from, moves[index]) || !table.add(after, state, index)) continue;
        if (visit(table.size - 1, after.display, depth)) return "stopped";
        if (table.isFull) return "gave-up";
      }
      if ((state & PROGRESS_EVERY) === PROGRESS_EVERY) this.options.onProgress?.({ depth, states: table.size });
    }
    return "finished";
  }
}
