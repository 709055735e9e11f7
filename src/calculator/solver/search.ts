import { message } from "../../input/message.ts";
import { Calculator, type Move, type Rules } from "../rules/calculator.ts";
import type { Level } from "../rules/level.ts";
import type { Position } from "../rules/position.ts";
import { Budget, PRICE } from "./budget.ts";
import { StateTable } from "./state-table.ts";

/** Sees each new state once, with the moves that it takes. Returning true stops the search. */
export type Visitor = (state: number, display: number, depth: number) => boolean;

type SearchOutcome = "finished" | "stopped" | "gave-up";

/** In states. */
const BATCH = 256;
const PROGRESS_EVERY = 65_536;

/**
 * Breadth-first search over positions, not over sequences of presses: a level has at most a few million positions,
 * however many sequences it has, and the first way found to each is a shortest one. Free holds cost no move, so
 * they widen a layer before the next one is begun.
 */
export class Search {
  readonly calculator: Calculator;
  readonly table: StateTable;
  /** `layerEnds[depth]` states are reached in `depth` moves or fewer. */
  private readonly layerEnds: number[] = [];
  private readonly from: Position = { display: 0, memory: 0, raise: 0, lock: 0 };
  private results = new Int32Array();

  constructor(
    level: Level,
    rules: Rules,
    private readonly budget = new Budget(),
    start?: Position,
  ) {
    this.calculator = new Calculator(level, rules);
    const { hasHiddenState } = this.calculator;
    this.table = new StateTable(start ?? this.calculator.start, hasHiddenState);
  }

  /** Call it once. */
  run(limit: number, visit?: Visitor): SearchOutcome {
    const { table, calculator } = this;
    if (visit?.(0, table.displayOf(0), 0)) return "stopped";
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
  sequenceTo(state: number): Move[] {
    const sequence: Move[] = [];
    for (let at = state; at > 0; at = this.table.parentOf(at))
      sequence.push(this.calculator.moves[this.table.moveTo(at)]);
    return sequence.reverse();
  }

  /** How many states are first reached in 0, 1, 2… moves. */
  layerSizes(): number[] {
    const ends = [...new Set([...this.layerEnds, this.table.size])];
    return ends.map((end, depth) => end - (ends[depth - 1] ?? 0));
  }

  /** The fewest moves that a state takes. */
  depthOf(state: number): number {
    const depth = this.layerEnds.findIndex((end) => state < end);
    return depth < 0 ? this.layerEnds.length : depth;
  }

  /** Makes some moves from every state from `first` on, a batch at a time. */
  private expand(first: number, moveIndexes: readonly number[], depth: number, visit?: Visitor): SearchOutcome {
    const { table, budget } = this;
    const { hasHiddenState } = this.calculator;
    const price = moveIndexes.length * (hasHiddenState ? PRICE.pressWithHiddenState : PRICE.plainPress);
    for (let from = first, end = table.size; from < end; from += BATCH) {
      const [to, known] = [Math.min(end, from + BATCH), table.size];
      if (!budget.spend(price * (to - from))) return "gave-up";
      if (hasHiddenState) this.pressPositions(from, to, moveIndexes);
      else this.pressDisplays(from, to, moveIndexes);
      if (visit && this.isStoppedBy(visit, known, depth)) return "stopped";
      if (table.isFull) return "gave-up";
      if (from % PROGRESS_EVERY < BATCH && from >= PROGRESS_EVERY)
        budget.onProgress?.(message("task.searched", { move: depth, count: table.size }));
    }
    return "finished";
  }

  private isStoppedBy(visit: Visitor, first: number, depth: number): boolean {
    const { table } = this;
    for (let state = first; state < table.size; state++) if (visit(state, table.displayOf(state), depth)) return true;
    return false;
  }

  private pressPositions(first: number, end: number, moveIndexes: readonly number[]): void {
    const { table, calculator, from } = this;
    for (let state = first; state < end; state++) {
      table.load(state, from);
      for (let next = 0; next < moveIndexes.length && !table.isFull; next++) {
        const index = moveIndexes[next];
        if (calculator.press(from, calculator.moves[index])) table.add(calculator.after, state, index);
      }
    }
  }

  /** It finds the same states in the same order as `pressPositions` would. The table has room for every display. */
  private pressDisplays(first: number, end: number, moveIndexes: readonly number[]): void {
    const { table, calculator } = this;
    const count = end - first;
    if (this.results.length < count * moveIndexes.length) this.results = new Int32Array(count * moveIndexes.length);
    const { results } = this;
    for (let at = 0; at < count; at++) results[at] = table.packedDisplayOf(first + at);
    for (let next = moveIndexes.length - 1; next >= 0; next--) {
      const row = results.copyWithin(next * count, 0, count).subarray(next * count, (next + 1) * count);
      calculator.pressOnAll(row, calculator.moves[moveIndexes[next]]);
    }
    table.addAll(results, first, count, moveIndexes);
  }
}
