// Keypads with other columns than three of one width.
import { expect, it } from "vitest";
import { draw, usualLook } from "../../scripts/drawing/draw.ts";
import { box, inset, widthOf } from "../../src/vision/geometry/shapes.ts";
import { columnsIn } from "../../src/vision/reading.ts";
import { read } from "../support/reading.ts";

const LEVEL = { level: 12, start: 7, goals: [25], moves: 4, buttons: ["Reverse", "x3"] };

it.concurrent.each([0, 1, 2])("all of a key is read if column %i is wider than the others", async (wide) => {
  const look = usualLook(1);
  const faces = look.keypad.faces.map((face, cell) => inset(face, cell % 3 === wide ? 0 : 0.14 * widthOf(face), 0));
  const picture = await draw(LEVEL, { look: { ...look, keypad: { ...look.keypad, faces } }, cells: [3 + wide, 7] });
  expect(await read(picture)).toMatchObject({ ...LEVEL, doubtful: [] });
});

it.each([2, 3, 4, 5, 6])("%i columns are counted, whichever one the picture's edge has cut off", (columns) => {
  for (const lost of [undefined, 0, columns - 1]) {
    // Of the cells beyond the edge, only the first is asked about.
    const cells = [...Array(3 * columns).keys()].filter((cell) => cell < columns || cell % columns !== lost);
    const placed = (cell) => [`cells.${cell}`, { box: box(cell % columns, 0, (cell % columns) + 1, 1) }];
    expect(columnsIn(Object.fromEntries(cells.map(placed)))).toBe(columns);
    if (columns > 2)
      expect(columnsIn(Object.fromEntries(cells.filter((cell) => cell !== lost).map(placed)))).toBe(columns);
  }
});
