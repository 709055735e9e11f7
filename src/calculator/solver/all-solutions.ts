import type { Move, Rules } from "../rules/calculator.ts";
import type { Goal, Level } from "../rules/level.ts";
import { type Counts, countWays } from "./count.ts";
import { buildMoveGraph, type MoveGraph, WIN } from "./move-graph.ts";
import type { SearchOptions } from "./search.ts";
import { ABSENT } from "./state-table.ts";
import { playOut, type Way } from "./steps.ts";

export interface AllSolutions {
  /** As text, since it can pass 2^53. */
  count: string;
  /** The first of them, shortest first. */
  ways: Way[];
}

/**
 * Counts and lists the solutions within a level's limit, without those that pass through the goal or have a press
 * that changes nothing. Undefined means that it gave up.
 */
export function allSolutions(
  level: Level,
  goal: Goal,
  rules: Rules,
  listed: number,
  options: SearchOptions = {},
): AllSolutions | undefined {
  const graph = buildMoveGraph(level, goal, rules, options);
  if (!graph) return undefined;
  if (level.start === goal) return { count: "1", ways: listed > 0 ? [playOut(graph.search.calculator, [])] : [] };

  const counts = countWays(graph, level.moves, options);
  const ways: Way[] = [];
  for (let moves = 1; moves <= level.moves && ways.length < listed; moves++) {
    for (const way of waysOf(graph, counts, 0, moves)) {
      if (ways.push(playOut(graph.search.calculator, way, goal)) === listed) break;
    }
  }
  return { count: String(counts.total), ways };
}

/** The ways to win from a state in exactly `moves`. It never enters a branch that has none. */
function* waysOf(graph: MoveGraph, counts: Counts, state: number, moves: number): Generator<Move[]> {
  if (!counts.winsIn(state, moves)) return;
  const { calculator } = graph.search;
  for (let edge = graph.firstEdge[state]; edge < graph.firstEdge[state + 1]; edge++) {
    const move: Move | undefined = calculator.moves[graph.edgeMoves[edge]];
    const target = graph.edgeTargets[edge];
    if (target !== WIN) for (const rest of waysOf(graph, counts, target, moves - 1)) yield [move, ...rest];
    else if (moves === 1) yield move ? [move] : [];
  }
  const held = graph.freeHolds?.[state] ?? ABSENT;
  if (held === ABSENT) return;
  for (const move of calculator.moves.filter(({ hold }) => hold)) {
    for (const rest of waysOf(graph, counts, held, moves)) yield [move, ...rest];
  }
}
