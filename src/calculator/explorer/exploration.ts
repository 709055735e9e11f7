import { pack } from "../rules/display.ts";
import { closingMoves, type Goal, type Level, targetOf } from "../rules/level.ts";
import type { Budget } from "../solver/budget.ts";
import { Search } from "../solver/search.ts";
import { isShowable } from "../solver/solve.ts";
import { ABSENT, StateTable } from "../solver/state-table.ts";
import { playOut, type Sequence, type Step } from "../solver/steps.ts";

export interface Reach {
  /** How many numbers can be reached, the start included. */
  reachable: number;
  /** How many are first reached at 0, 1, 2… moves. */
  byMoves: number[];
  /** Whether the search ran out of room or budget, so that more may be reachable. */
  gaveUp: boolean;
}

/** A number in the tree of shortest ways. */
export interface Branch {
  number: number;
  moves: number;
  /** The presses that lead to it from its parent. */
  steps: Step[];
  children: number;
  /** Whether the way to a goal passes through it. */
  leadsToGoal: boolean;
}

/** Every number that a level can reach within its moves, whatever its goals. A number's rank is its order of finding. */
export class Exploration {
  readonly reach: Reach;
  readonly search: Search;
  /** The numbers by rank. With hidden state, many states show one number; without, this is the search's own table. */
  private readonly numbers: StateTable;
  /** With hidden state: the first state that shows each number. */
  private readonly firstStates: number[] | undefined;
  private family: { firstChild: Int32Array; nextSibling: Int32Array } | undefined;

  /** With `disputed`, it also follows the disputed rules. */
  constructor(
    private readonly level: Level,
    disputed = false,
    budget?: Budget,
  ) {
    const rules = { storeIsFree: level.storeIsFree ?? false, disputed };
    this.search = new Search(level, rules, budget);
    const { calculator, table } = this.search;
    this.numbers = calculator.hasHiddenState ? new StateTable(calculator.start, false) : table;
    this.firstStates = calculator.hasHiddenState ? [0] : undefined;

    const { firstStates, numbers, search } = this;
    const depths = [1];
    const outcome = search.run(
      level.moves,
      firstStates &&
        ((state, display, depth) => {
          if (!numbers.addDisplay(pack(display), ABSENT, 0)) return false;
          firstStates.push(state);
          while (depths.length <= depth) depths.push(0);
          depths[depth]++;
          return false;
        }),
    );
    const byMoves = firstStates ? depths : search.layerSizes();
    this.reach = { reachable: this.numbers.size, byMoves, gaveUp: outcome === "gave-up" };
  }

  numberAt(rank: number): number {
    return this.numbers.displayOf(rank);
  }

  /** The numbers first reached in so many moves, ascending. */
  numbersAt(moves: number): Float64Array {
    const { byMoves } = this.reach;
    const first = byMoves.slice(0, moves).reduce((sum, count) => sum + count, 0);
    return Float64Array.from({ length: byMoves[moves] ?? 0 }, (_, index) => this.numberAt(first + index)).sort();
  }

  /** A shortest way to a number or a word, if it can be reached. */
  sequenceTo(goal: Goal): Sequence | undefined {
    const { search, level } = this;
    const rank = isShowable(level, goal) ? this.rankOf(targetOf(goal)) : ABSENT;
    if (rank === ABSENT || search.depthOf(this.stateOf(rank)) + closingMoves(goal) > level.moves) return undefined;
    return playOut(search.calculator, search.sequenceTo(this.stateOf(rank)), goal);
  }

  /** Some of the numbers whose shortest way comes last through this one. Those toward a goal are first. */
  branchesOf(number: number, most: number): Branch[] {
    const parent = this.rankOf(number);
    const known = this.sequenceTo(number)?.steps.length;
    const toGoals = this.ranksToGoals();
    return this.childrenOf(parent)
      .sort((one, other) => Number(toGoals.has(other)) - Number(toGoals.has(one)))
      .slice(0, most)
      .map((rank) => {
        const { moves, steps } = playOut(this.search.calculator, this.search.sequenceTo(this.stateOf(rank)));
        return {
          number: this.numberAt(rank),
          moves,
          steps: steps.slice(known),
          children: this.childrenOf(rank).length,
          leadsToGoal: toGoals.has(rank),
        };
      });
  }

  private ranksToGoals(): Set<number> {
    const ranks = new Set<number>();
    for (const goal of this.level.goals.filter((one) => this.sequenceTo(one)))
      for (let rank = this.rankOf(targetOf(goal)); rank > 0; rank = this.parentOf(rank)) ranks.add(rank);
    return ranks;
  }

  private rankOf(display: number): number {
    return this.numbers.find({ display, memory: 0, raise: 0, lock: 0 });
  }

  private stateOf(rank: number): number {
    return this.firstStates ? this.firstStates[rank] : rank;
  }

  private childrenOf(parent: number): number[] {
    this.family ??= this.findFamily();
    const children: number[] = [];
    for (let child = this.family.firstChild[parent]; child > 0; child = this.family.nextSibling[child])
      children.push(child);
    return children;
  }

  private findFamily(): NonNullable<Exploration["family"]> {
    const firstChild = new Int32Array(this.numbers.size);
    const nextSibling = new Int32Array(this.numbers.size);
    for (let rank = this.numbers.size - 1; rank > 0; rank--) {
      const parent = this.parentOf(rank);
      nextSibling[rank] = firstChild[parent];
      firstChild[parent] = rank;
    }
    return { firstChild, nextSibling };
  }

  /** The last number on the way to this one that was itself reached there for the first time. */
  private parentOf(rank: number): number {
    const { table } = this.search;
    if (!this.firstStates) return table.parentOf(rank);
    for (let state = table.parentOf(this.firstStates[rank]); ; state = table.parentOf(state)) {
      const ancestor = this.rankOf(table.displayOf(state));
      if (this.firstStates[ancestor] === state) return ancestor;
    }
  }
}
