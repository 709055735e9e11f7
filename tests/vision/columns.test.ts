// A keypad whose columns are not of one width, read with the real model.
import { expect, it } from "vitest";
import { draw, usualLook } from "../../scripts/drawing/draw.ts";
import { inset, widthOf } from "../../src/vision/geometry/shapes.ts";
import { read } from "../support/reading.ts";

const LEVEL = { level: 12, start: 7, goals: [25], moves: 4, buttons: ["Reverse", "x3"] };

it.concurrent.each([0, 1, 2])("all of a key is read if column %i is wider than the others", async (wide) => {
  const look = usualLook(1);
  const faces = look.keypad.faces.map((face, cell) => inset(face, cell % 3 === wide ? 0 : 0.14 * widthOf(face), 0));
  const picture = await draw(LEVEL, { look: { ...look, keypad: { ...look.keypad, faces } }, cells: [3 + wide, 7] });
  expect(await read(picture)).toMatchObject({ ...LEVEL, doubtful: [] });
});
