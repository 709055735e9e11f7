import dagre from "@dagrejs/dagre";
import type { Graph } from "./graph.ts";
import { GRAPH_COLOURS } from "./graph-colours.ts";

export interface Drawing {
  svg: string;
  width: number;
  height: number;
  /** The part to show first: the start and the solutions. */
  focus: { start: number; middle: number; width: number; height: number };
}

interface Point {
  x: number;
  y: number;
}

const NODE_HEIGHT = 30;
const LETTER_WIDTH = 8;
const MARGIN = 24;

/** Lays the graph out from the top down, and draws it as a standalone SVG. */
export function drawGraph({ nodes, edges, caption }: Graph): Drawing {
  const layout = new dagre.graphlib.Graph({ multigraph: true });
  layout.setGraph({ nodesep: 14, edgesep: 8, ranksep: 36, marginx: MARGIN, marginy: MARGIN, ranker: "tight-tree" });
  for (const { number } of nodes) {
    layout.setNode(String(number), { width: 22 + LETTER_WIDTH * String(number).length, height: NODE_HEIGHT });
  }
  // Nodes come in order of finding. Laid out in that order, a press that leads back cannot push the start down.
  const order = new Map(nodes.map(({ number }, rank) => [number, rank]));
  const placed = edges.map((edge, index) => {
    const back = (order.get(edge.from) ?? 0) > (order.get(edge.to) ?? 0);
    const [v, w] = (back ? [edge.to, edge.from] : [edge.from, edge.to]).map(String);
    const id = { v, w, name: String(index) };
    layout.setEdge(id, { width: 7 * edge.label.length, height: 14, labelpos: "c", weight: edge.onSolution ? 8 : 1 });
    return { ...edge, back, id };
  });
  dagre.layout(layout);

  const { paper, ink, fills } = GRAPH_COLOURS;
  const arrows = placed
    .sort((one, other) => Number(one.onSolution) - Number(other.onSolution))
    .map(({ id, back, label, onSolution }) => {
      const { points, x, y } = layout.edge(id) as Point & { points: Point[] };
      const name = onSolution ? "solution" : "edge";
      const colour = onSolution ? GRAPH_COLOURS.solution : ink;
      return `<path d="${curveThrough(back ? [...points].reverse() : points)}" fill="none" stroke="${GRAPH_COLOURS[name]}" stroke-width="${onSolution ? 3 : 1}" marker-end="url(#${name})"/>
<text x="${round(x)}" y="${round(y + 4)}" font-size="12" fill="${colour}" stroke="${paper}" stroke-width="4" paint-order="stroke">${escaped(label)}</text>`;
    });
  const boxes = nodes.map(({ number, role }) => {
    const { x, y, width } = layout.node(String(number)) as Point & { width: number };
    return `<rect x="${round(x - width / 2)}" y="${round(y - NODE_HEIGHT / 2)}" width="${width}" height="${NODE_HEIGHT}" rx="8" fill="${fills[role]}" stroke="${ink}" stroke-width="${role === "other" ? 0.5 : 2}"/>
<text x="${round(x)}" y="${round(y + 5)}" font-size="14" fill="${ink}">${number}</text>`;
  });
  const markers = (["edge", "solution"] as const).map(
    (name) =>
      `<marker id="${name}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0 8 4 0 8z" fill="${GRAPH_COLOURS[name]}"/></marker>`,
  );

  const width = Math.ceil(Math.max(layout.graph().width ?? 0, 2 * MARGIN + 6.5 * caption.length));
  const height = Math.ceil((layout.graph().height ?? 0) + MARGIN);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" text-anchor="middle">
<title>${escaped(caption)}</title>
<defs>${markers.join("")}</defs>
<rect width="100%" height="100%" fill="${paper}"/>
${[...arrows, ...boxes].join("\n")}
<text x="${MARGIN}" y="${height - 14}" font-size="12" text-anchor="start" fill="${ink}">${escaped(caption)}</text>
</svg>`;
  const marked = nodes.filter(({ role }) => role !== "other").map(({ number }) => layout.node(String(number)) as Point);
  const [left, right] = [Math.min(...marked.map(({ x }) => x)), Math.max(...marked.map(({ x }) => x))];
  const focus = {
    start: marked[0].x,
    middle: (left + right) / 2,
    width: right - left + 4 * MARGIN,
    height: Math.max(...marked.map(({ y }) => y)) + 2 * MARGIN,
  };
  return { svg, width, height, focus };
}

function curveThrough(points: Point[]): string {
  const at = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `M${at(points[0])}${bends.join("")}L${at(points[points.length - 1])}`;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function escaped(text: string): string {
  return text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
