import { makeDot } from "../calculator/explorer/dot.ts";
import { type Branch, Exploration, type Reach } from "../calculator/explorer/exploration.ts";
import { type Graph, type GraphWords, graphOf } from "../calculator/explorer/graph.ts";
import { DARK, LIGHT } from "../calculator/explorer/graph-colours.ts";
import { layOut, type Point } from "../calculator/explorer/layout.ts";
import { makeSvg } from "../calculator/explorer/svg.ts";
import type { Goal, Level } from "../calculator/rules/level.ts";
import type { Sequence } from "../calculator/solver/steps.ts";
import { newBudget, serve } from "./serve.ts";

/** Every call names its subject, so a restarted worker picks up where the last one was. */
export interface Subject {
  level: Level;
  disputed: boolean;
}

export interface DrawnGraph {
  width: number;
  height: number;
  /** Where the start lies, and then the solutions. */
  marked: Point[];
  /** As SVG, for the screen. */
  light: string;
  dark: string;
  /** To export. */
  svg: string;
  dot: string;
}

let latest: { key: string; exploration: Exploration; left: number } | undefined;

function explored(subject: Subject): Exploration {
  const key = JSON.stringify(subject);
  if (latest?.key !== key) {
    // Frees the old tables before the new ones are made.
    latest = undefined;
    const budget = newBudget();
    latest = { key, exploration: new Exploration(subject.level, subject.disputed, budget), left: budget.left };
  }
  return latest.exploration;
}

const api = {
  reach: (subject: Subject): Reach => explored(subject).reach,
  sequenceTo: (subject: Subject, goal: Goal): Sequence | undefined => explored(subject).sequenceTo(goal),
  numbersAt: (subject: Subject, moves: number, skip: number, most: number): number[] => [
    ...explored(subject)
      .numbersAt(moves)
      .subarray(skip, skip + most),
  ],
  branchesOf: (subject: Subject, number: number, most: number): Branch[] => explored(subject).branchesOf(number, most),
  graph: (subject: Subject, most: number): Graph =>
    graphOf(subject.level, explored(subject), most, newBudget(latest?.left)),
  draw(graph: Graph, words: GraphWords): DrawnGraph {
    const layout = layOut(graph, words);
    return {
      width: layout.width,
      height: layout.height,
      marked: layout.nodes
        .filter(({ role }) => role !== "other")
        .sort((one, other) => Number(other.role === "start") - Number(one.role === "start"))
        .map(({ x, y }) => ({ x, y })),
      light: makeSvg(layout, LIGHT),
      dark: makeSvg(layout, DARK),
      svg: makeSvg(layout, LIGHT, words.caption),
      dot: makeDot(graph, words),
    };
  },
};

export type ExplorerApi = typeof api;
serve(api);
