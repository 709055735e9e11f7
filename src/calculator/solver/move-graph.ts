import type { Rules } from "../rules/calculator.ts";
import { type Goal, type Level, targetOf } from "../rules/level.ts";
import { samePosition } from "../rules/position.ts";
import { Search, type SearchOptions } from "./search.ts";
import { ABSENT } from "./state-table.ts";

/** The target of a press that wins. */
export const WIN = -2;

/** 40 MB of edges. */
const EDGE_BUDGET = 8_000_000;

/** Every press that a solution may contain. The edges of a state run from its `firstEdge` up to the next state's. */
export interface MoveGraph {
  search: Search;
  firstEdge: Int32Array;
  edgeTargets: Int32Array;
  /** Indexes into the calculator's moves. One past the last stands for the `ABC` that closes a word goal. */
  edgeMoves: Uint8Array;
  /** Where a free hold leads from each state, or `ABSENT` if it changes nothing. */
  freeHolds: Int32Array | undefined;
  /** How many keys a free hold can be made on. */
  holdKeys: number;
}

export function buildMoveGraph(level: Level, goal: Goal, rules: Rules, options: SearchOptions): MoveGraph | undefined {
  const search = new Search(level, rules, options);
  // The last layer is the largest, and nothing in it matters but the goal.
  if (search.run(Math.max(0, level.moves - 1)) === "gave-up") return undefined;

  const { table, calculator } = search;
  const { moves, after } = calculator;
  const target = targetOf(goal);
  const isWord = typeof goal === "string";
  const holdKeys = moves.filter((move) => calculator.isFree(move)).length;
  const capacity = Math.min(EDGE_BUDGET, (table.size + 1) * (moves.length + 1));
  const firstEdge = new Int32Array(table.size + 1);
  const edgeTargets = new Int32Array(capacity);
  const edgeMoves = new Uint8Array(capacity);
  const freeHolds = holdKeys > 0 ? new Int32Array(table.size).fill(ABSENT) : undefined;
  const from = { ...calculator.start };
  let edges = 0;
  function link(move: number, to: number): void {
    edgeMoves[edges] = move;
    edgeTargets[edges++] = to;
  }

  for (let state = 0; state < table.size; state++) {
    if (edges + moves.length + 1 > capacity) return undefined;
    table.load(state, from);
    if (isWord && from.display === target) link(moves.length, WIN);
    for (let index = 0; index < moves.length; index++) {
      if (!calculator.press(from, moves[index]) || samePosition(from, after)) continue;
      const to = !isWord && after.display === target ? WIN : table.find(after);
      if (to === ABSENT) continue;
      if (!calculator.isFree(moves[index])) link(index, to);
      else if (freeHolds && to !== WIN) freeHolds[state] = to;
    }
    firstEdge[state + 1] = edges;
  }
  return { search, firstEdge, edgeTargets, edgeMoves, freeHolds, holdKeys };
}
