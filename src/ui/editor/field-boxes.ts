import type { Field } from "../../calculator/draft.ts";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import type { Sighting } from "../../coach/level/sighting.ts";
import { placesOfDigits } from "../../vision/geometry/digit-places.ts";
import { type Box, box, middleOf, widthOf } from "../../vision/geometry/shapes.ts";
import { columnsIn, type EvidenceByField } from "../../vision/reading.ts";

/**
 * Where each cell of the keypad lies in the picture. The reader says nothing about some, such as a cell that is cut
 * off, so those are placed by the lattice of the others. Empty cells below the picture are left out. Undefined if there
 * are too few to go by, or a key lies there.
 */
export function cellBoxes(evidence: EvidenceByField, labels: readonly string[]): Box[] | undefined {
  const read = labels.map((_, cell) => evidence[`cells.${cell}` satisfies Field]?.box);
  const columns = columnsIn(evidence);
  const cells = read.map((box, cell) => ({ column: cell % columns, row: Math.floor(cell / columns), box }));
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
  const inPicture = boxes.filter((place) => middleOf(place).y < 1);
  const lacksKey = labels.slice(inPicture.length).some(Boolean);
  return boxes.every(({ left, top }) => Number.isFinite(left + top)) && !lacksKey ? inPicture : undefined;
}

/**
 * The edges of the display's six places from the right, in shares of the display's width. Those of the digits that were
 * read lie on them, and the others share what room is left. `ratio` is the picture's height over its width.
 */
export function placeEdges({ digits, draft, evidence }: Sighting, ratio: number): number[] | undefined {
  const display = evidence.start?.box;
  if (!digits || !display || draft.start === "") return undefined;
  const { first, pitch } = placesOfDigits(
    { ...digits, top: digits.top * ratio, bottom: digits.bottom * ratio },
    draft.start,
  );
  const read = Math.min(draft.start.length, SYMBOLS);
  const left = first + (0.5 - read) * pitch;
  const unlit = Math.min(pitch, left / Math.max(1, SYMBOLS - read));
  return Array.from({ length: SYMBOLS + 1 }, (_, edge) => left + (read - edge) * (edge < read ? pitch : unlit)).map(
    (x) => (x - display.left) / widthOf(display),
  );
}
