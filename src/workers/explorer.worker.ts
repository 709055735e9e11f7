import { makeDot } from "../calculator/explorer/dot.ts";
import { type Branch, Exploration, type Reach } from "../calculator/explorer/exploration.ts";
import { graphOf } from "../calculator/explorer/graph.ts";
import { type Drawing, drawGraph } from "../calculator/explorer/svg.ts";
import type { Level } from "../calculator/rules/level.ts";
import type { Way } from "../calculator/solver/steps.ts";
import { SEARCH_PROGRESS, serve } from "./serve.ts";

/** Every call names its subject, so a restarted worker picks up where the last one was. */
export interface Subject {
  level: Level;
  disputed: boolean;
}

let latest: { key: string; exploration: Exploration } | undefined;

function explored(subject: Subject): Exploration {
  const key = JSON.stringify(subject);
  if (latest?.key !== key) {
    // Frees the old tables before the new ones are made.
    latest = undefined;
    latest = { key, exploration: new Exploration(subject.level, { ...SEARCH_PROGRESS, disputed: subject.disputed }) };
  }
  return latest.exploration;
}

const api = {
  reach: (subject: Subject): Reach => explored(subject).reach,
  wayTo: (subject: Subject, number: number): Way | undefined => explored(subject).wayTo(number),
  numbersAt: (subject: Subject, moves: number, skip: number, most: number): number[] => [
    ...explored(subject)
      .numbersAt(moves)
      .subarray(skip, skip + most),
  ],
  branchesOf: (subject: Subject, number: number, most: number): Branch[] => explored(subject).branchesOf(number, most),
  graph(subject: Subject, most: number): Drawing & { dot: string; caption: string } {
    const graph = graphOf(subject.level, explored(subject), most);
    return { ...drawGraph(graph), dot: makeDot(graph), caption: graph.caption };
  },
};

export type ExplorerApi = typeof api;
serve(api);
