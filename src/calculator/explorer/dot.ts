import type { Graph } from "./graph.ts";
import { GRAPH_COLOURS } from "./graph-colours.ts";

/** The graph in Graphviz's DOT language. */
export function makeDot({ nodes, edges, caption }: Graph): string {
  const highlight = `, color=${quoted(GRAPH_COLOURS.solution)}, penwidth=2.5`;
  return [
    "digraph level {",
    `  label=${quoted(caption)};`,
    "  rankdir=LR;",
    '  node [shape=box, style="rounded,filled"];',
    `  edge [color=${quoted(GRAPH_COLOURS.edge)}];`,
    ...nodes.map(({ number, role }) => `  ${quoted(number)} [fillcolor=${quoted(GRAPH_COLOURS.fills[role])}];`),
    ...edges.map(
      ({ from, to, label, onSolution }) =>
        `  ${quoted(from)} -> ${quoted(to)} [label=${quoted(label)}${onSolution ? highlight : ""}];`,
    ),
    "}",
  ].join("\n");
}

function quoted(text: string | number): string {
  return `"${String(text).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
}
