import dagre from "@dagrejs/dagre";
import type { Graph, GraphEdge, GraphNode, GraphWords } from "./graph.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  nodes: (GraphNode & Point & { width: number; height: number })[];
  /** The point is that of its label. */
  edges: (GraphEdge & Point & { points: Point[] })[];
}

export const MARGIN = 16;
export const TEXT = { number: 15, label: 13, note: 11 };
/** A letter's width, as a share of its size. */
const LETTER = 0.6;

export const widthOf = (text: string, size: number): number => LETTER * size * text.length;

/**
 * A layered (Sugiyama) layout by dagre, from the top down, since a number's layer then shows roughly how many moves it
 * takes. A hold gets its words for a label.
 */
export function layOut({ nodes, edges }: Graph, { hold }: GraphWords): Layout {
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ nodesep: 12, edgesep: 8, ranksep: 20, marginx: MARGIN, marginy: MARGIN, ranker: "tight-tree" });
  for (const { id, shows, note } of nodes) {
    const width = 18 + Math.max(widthOf(String(shows), TEXT.number), widthOf(note, TEXT.note));
    layout.setNode(id, { width, height: note ? 38 : 28 });
  }
  // Nodes come in order of finding. Laid out in that order, a press that leads back cannot push the start down.
  const order = new Map(nodes.map(({ id }, rank) => [id, rank]));
  const placed = edges.map((edge, index) => {
    const back = !edge.onSolution && (order.get(edge.from) ?? 0) > (order.get(edge.to) ?? 0);
    const [v, w] = back ? [edge.to, edge.from] : [edge.from, edge.to];
    const [id, label] = [{ v, w, name: String(index) }, edge.hold ? hold : edge.label];
    layout.setEdge(id, {
      width: widthOf(label, TEXT.label),
      height: 16,
      labelpos: "c",
      weight: edge.onSolution ? 8 : 1,
    });
    return { edge: { ...edge, label }, back, id };
  });
  dagre.layout(layout);

  const { width = 0, height = 0 } = layout.graph();
  return {
    width,
    height,
    nodes: nodes.map((node) => ({ ...node, ...(layout.node(node.id) as Point & { width: number; height: number }) })),
    edges: placed.map(({ edge, back, id }) => {
      const { points, x, y } = layout.edge(id) as Point & { points: Point[] };
      return { ...edge, x, y, points: back ? [...points].reverse() : points };
    }),
  };
}
