import { plural } from "../../input/text.ts";
import { labelOf } from "../rules/key.ts";
import { closingMoves, type Level, targetOf } from "../rules/level.ts";
import { allSolutions } from "../solver/all-solutions.ts";
import type { Way } from "../solver/steps.ts";
import type { Exploration } from "./exploration.ts";

/** The numbers nearest to the start, and the presses between them. */
export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
  /** What is shown, and what is left out. */
  caption: string;
}

export interface GraphNode {
  number: number;
  role: "start" | "goal" | "solution" | "other";
}

export interface GraphEdge {
  from: number;
  to: number;
  label: string;
  onSolution: boolean;
}

const HIGHLIGHTED = 10;
const EDGES_PER_NUMBER = 4;

/** The first `most` numbers, and those on the shortest solutions wherever they lie. */
export function graphOf(level: Level, exploration: Exploration, most: number): Graph {
  const { reachable } = exploration.reach;
  const roles = new Map<number, GraphNode["role"]>();
  const edges = new Map<string, GraphEdge>();
  function link(from: number, to: number, label: string, onSolution: boolean): void {
    const name = `${from} ${to} ${label}`;
    if (from !== to && !edges.has(name)) edges.set(name, { from, to, label, onSolution });
  }
  function follow({ steps }: Way, role: "solution" | "other"): void {
    let from = level.start;
    for (const { display, shown, place } of steps) {
      if (typeof display === "string") continue;
      if (!roles.has(display)) roles.set(display, role);
      link(from, display, edgeLabel(shown, place), role === "solution");
      from = display;
    }
  }

  roles.set(level.start, "start");
  const solutions = shortestSolutions(level, exploration);
  for (const way of solutions) follow(way, "solution");
  for (const goal of level.goals.map(targetOf)) if (roles.get(goal) === "solution") roles.set(goal, "goal");
  for (let rank = 1; rank < Math.min(most, reachable); rank++) {
    const way = exploration.wayTo(exploration.numberAt(rank));
    if (way) follow(way, "other");
  }

  const { search } = exploration;
  const { calculator, table } = search;
  const from = { ...calculator.start };
  const mostEdges = EDGES_PER_NUMBER * Math.max(most, roles.size);
  for (let state = 0; state < search.statesWithin(level.moves - 1) && edges.size < mostEdges; state++) {
    if (!roles.has(table.displayOf(state))) continue;
    table.load(state, from);
    for (const move of calculator.moves) {
      if (!calculator.press(from, move) || !roles.has(calculator.after.display)) continue;
      const label = edgeLabel(labelOf(calculator.keysAt(from.raise)[move.button]), move.place);
      link(from.display, calculator.after.display, label, false);
    }
  }

  const caption = [
    roles.size < reachable
      ? `${roles.size} of ${plural(reachable, "number")}; the other ${(reachable - roles.size).toLocaleString("en")} are left out.`
      : `All ${plural(reachable, "number")}.`,
    edges.size >= mostEdges ? "Some presses are left out." : "",
    solutions.length > 0 ? `Highlighted: ${plural(solutions.length, "shortest solution")}.` : "",
  ];
  return {
    nodes: Array.from(roles, ([number, role]) => ({ number, role })),
    edges: [...edges.values()],
    caption: caption.filter(Boolean).join(" "),
  };
}

function shortestSolutions(level: Level, exploration: Exploration): Way[] {
  return level.goals.flatMap((goal) => {
    const target = targetOf(goal);
    const way = exploration.wayTo(target);
    if (!way || way.moves + closingMoves(goal) > level.moves) return [];
    const { rules } = exploration.search.calculator;
    return allSolutions({ ...level, moves: way.moves }, target, rules, HIGHLIGHTED)?.ways ?? [way];
  });
}

function edgeLabel(shown: string, place = 0): string {
  return place > 0 ? `${shown} @${place}` : shown;
}
