import { COLUMNS, type Field } from "../../calculator/draft.ts";
import { type Box, box } from "../../vision/geometry/shapes.ts";
import type { EvidenceByField } from "../../vision/reading.ts";

/**
 * Where each cell of the keypad lies in the picture. The reader says nothing about some, such as a cell that is cut
 * off, so those are placed by the lattice of the others. Undefined if there are too few to go by.
 */
export function cellBoxes(evidence: EvidenceByField, count: number): Box[] | undefined {
  const cells = Array.from({ length: count }, (_, cell) => ({
    column: cell % COLUMNS,
    row: Math.floor(cell / COLUMNS),
    box: evidence[`cells.${cell}` satisfies Field]?.box,
  }));
  const known = cells.filter((cell) => cell.box);
  function edge(side: keyof Box, along: "column" | "row", at: number): number {
    const [first] = known;
    const last = known.findLast((cell) => cell[along] !== first[along]);
    const [from, to] = [first?.box?.[side] ?? Number.NaN, last?.box?.[side] ?? Number.NaN];
    return from + ((to - from) * (at - first?.[along])) / ((last?.[along] ?? Number.NaN) - first?.[along]);
  }
  const boxes = cells.map(
    ({ column, row, box: found }) =>
      found ??
      box(
        edge("left", "column", column),
        edge("top", "row", row),
        edge("right", "column", column),
        edge("bottom", "row", row),
      ),
  );
  return boxes.every(({ left, top }) => Number.isFinite(left + top) && top < 1) ? boxes : undefined;
}
