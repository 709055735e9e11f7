import type { GraphNode } from "./graph.ts";

/** An exported graph carries its colours with it, so they do not follow the app's theme. */
export const GRAPH_COLOURS = {
  paper: "#fffdf7",
  ink: "#22282c",
  edge: "#8a8f8c",
  solution: "#c2410c",
  fills: { start: "#b9cdb1", goal: "#ffb347", solution: "#ffe2bd", other: "#efeadd" } satisfies Record<
    GraphNode["role"],
    string
  >,
} as const;
