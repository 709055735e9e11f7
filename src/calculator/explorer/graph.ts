import { moveOf } from "../play.ts";
import type { Move } from "../rules/calculator.ts";
import { labelOf } from "../rules/key.ts";
import { KINDS } from "../rules/key-kinds.ts";
import type { Goal, Level } from "../rules/level.ts";
import { NOTHING, type Position } from "../rules/position.ts";
import { allSolutions } from "../solver/all-solutions.ts";
import type { Budget } from "../solver/budget.ts";
import type { Sequence } from "../solver/steps.ts";
import type { Exploration } from "./exploration.ts";

/**
 * The positions nearest to the start, and the presses between them. Positions and not numbers, since `[+]`, Lock and
 * a hold change what comes next without changing the display: so every path in it can be played.
 */
export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  extent: GraphExtent;
}

/** What is shown, and what is left out. */
export interface GraphExtent {
  numbers: number;
  reachable: number;
  lacksPresses: boolean;
  solutions: number;
  hasPlaces: boolean;
}

/** What a drawing of it says in words. */
export interface GraphWords {
  caption: string;
  hold: string;
}

export interface GraphNode {
  /** What it shows. Later positions that show the same have a count after it. */
  id: string;
  shows: Goal;
  /** What the display does not show, such as "Store 12". */
  note: string;
  role: "start" | "goal" | "solution" | "other";
}

export interface GraphEdge {
  from: string;
  to: string;
  /** The key as the game shows it by then, with any place after an @. */
  label: string;
  hold: boolean;
  onSolution: boolean;
}

/** For the whole level, and at least one for each goal. More would not be legible on a phone. */
const HIGHLIGHTED = 4;
const EDGES_PER_NODE = 4;

/** The ways to the first `most` numbers, and the shortest solutions wherever they lead. */
export function graphOf(level: Level, exploration: Exploration, most: number, budget?: Budget): Graph {
  const { search, reach } = exploration;
  const { calculator } = search;
  const nodes = new Map<string, GraphNode & { position?: Position }>();
  const edges = new Map<string, GraphEdge>();
  const timesShown = new Map<Goal, number>();
  const keyOf = (position: Position): string => `${position.display} ${noteOn(position)}`;

  function nodeFor(key: string, shows: Goal, role: GraphNode["role"], position?: Position): GraphNode {
    let node = nodes.get(key);
    if (node) return node;
    const times = (timesShown.get(shows) ?? 0) + 1;
    timesShown.set(shows, times);
    const note = position ? noteOn(position) : "";
    node = { id: times > 1 ? `${shows} (${times})` : String(shows), shows, note, role, position };
    nodes.set(key, node);
    return node;
  }
  function link(from: GraphNode, to: GraphNode, position: Position, move: Move, onSolution: boolean): void {
    const key = labelOf(calculator.keysAt(position.raise)[move.button]);
    const edge = { from: from.id, to: to.id, label: move.place > 0 ? `${key} @${move.place}` : key, hold: move.hold };
    const name = JSON.stringify(edge);
    if (from !== to && !edges.has(name)) edges.set(name, { ...edge, onSolution });
  }
  const start = nodeFor(keyOf(calculator.start), level.start, "start", calculator.start);
  function follow({ steps }: Sequence, role: "solution" | "other"): GraphNode {
    let [from, position] = [start, calculator.start];
    for (const step of steps) {
      const isWord = typeof step.display === "string";
      if (!isWord) calculator.press(position, moveOf(step));
      const after = { ...calculator.after };
      const to = isWord
        ? nodeFor(String(step.display), step.display, role)
        : nodeFor(keyOf(after), after.display, role, after);
      link(from, to, position, moveOf(step), role === "solution");
      [from, position] = [to, after];
    }
    return from;
  }

  const solutions = shortestSolutions(level, exploration, budget);
  for (const end of solutions.map((sequence) => follow(sequence, "solution"))) if (end !== start) end.role = "goal";
  for (let rank = 1; rank < Math.min(most, reach.reachable); rank++) {
    const sequence = exploration.sequenceTo(exploration.numberAt(rank));
    if (sequence) follow(sequence, "other");
  }

  // With one number asked for, only the solutions are wanted.
  const mostEdges = most > 1 ? EDGES_PER_NODE * Math.max(most, nodes.size) : 0;
  let lacksPresses = false;
  for (const from of nodes.values()) {
    const { position } = from;
    if (!position || search.depthOf(search.table.find(position)) >= level.moves) continue;
    for (const move of calculator.moves) {
      const to = calculator.press(position, move) && nodes.get(keyOf(calculator.after));
      if (to && edges.size < mostEdges) link(from, to, position, move, false);
      else if (to && most > 1) lacksPresses = true;
    }
  }

  const numbers = [...timesShown.keys()].filter((shows) => typeof shows === "number").length;
  const hasPlaces = [...edges.values()].some(({ label }) => label.includes("@"));
  return {
    nodes: Array.from(nodes.values(), ({ position: _, ...node }) => node),
    edges: [...edges.values()],
    extent: { numbers, reachable: reach.reachable, lacksPresses, solutions: solutions.length, hasPlaces },
  };
}

function noteOn({ memory, raise, lock }: Position): string {
  return [
    memory !== NOTHING && `${KINDS.store.label} ${memory}`,
    raise > 0 && labelOf({ kind: KINDS.raise, numbers: [String(raise)] }),
    lock > 0 && `${KINDS.lock.label} @${lock}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** Every press of a shortest way leads one move deeper, so pieces of several of them make a shortest way too. */
function shortestSolutions(level: Level, exploration: Exploration, budget?: Budget): Sequence[] {
  const each = Math.ceil(HIGHLIGHTED / level.goals.length);
  const { rules } = exploration.search.calculator;
  return [...new Set(level.goals)].flatMap((goal) => {
    const sequence = exploration.sequenceTo(goal);
    return sequence
      ? (allSolutions({ ...level, moves: sequence.moves }, goal, rules, each, budget)?.sequences ?? [sequence])
      : [];
  });
}
