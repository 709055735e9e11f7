// Counters that are drawn otherwise than in the game, read with the real model.
import { describe, expect, it } from "vitest";
import { drawing, phoneScreen, pictureOf, usualLook } from "../../scripts/drawing/draw.ts";
import { rect } from "../../scripts/drawing/svg.ts";
import { lettering } from "../../scripts/drawing/type/lettering.ts";
import { middleOf } from "../../src/vision/geometry/shapes.ts";
import { read } from "../support/reading.ts";

const LEVEL = { level: 12, start: 7, goals: [25], moves: 4, buttons: ["+2", "x3"] };

/** The first game, with these texts in place of its two counters. */
function readWith(texts, { onTiles }) {
  const look = usualLook(1);
  const drawn = drawing(LEVEL, look);
  const counters = drawn.fields.filter(({ name }) => name === "moves" || name === "goals.0");
  const printed = counters.map(({ box }, at) => {
    const placing = { ...middleOf(box), height: 27, room: 200 };
    if (onTiles) return rect(box, 6, "#404444") + lettering(texts[at], { ...placing, fill: "#a5b7a2" });
    return lettering(texts[at], { ...placing, x: placing.x - (at === 0 ? 50 : 0), fill: "#202420" });
  });
  const fields = drawn.fields.filter((field) => !counters.includes(field));
  return read(pictureOf({ ...drawn, fields }, phoneScreen(drawn.box, look), 0.7, printed.join("")));
}

describe.concurrent.each([
  ["on tiles", true],
  ["in plain text", false],
])("counters %s", (_name, onTiles) => {
  it.each([
    ["MOVES: 4", "GOAL: 25"],
    ["GOAL: 25", "MOVES: 4"],
    ["Target 25", "Steps 4"],
  ])("that say %s and %s are told apart by their captions", async (...texts) => {
    expect(await readWith(texts, { onTiles })).toMatchObject({ moves: 4, goals: [25] });
  });

  it("never give a level's number for the goal", async () => {
    expect(await readWith(["LEVEL: 12", "MOVES: 4"], { onTiles })).toMatchObject({
      moves: 4,
      goals: [],
      doubtful: expect.arrayContaining(["goals"]),
    });
  });
});

it("plain counters whose captions are not understood have the moves first, and are asked about", async () => {
  expect(await readWith(["SIIRROT: 4", "TAVOITE: 25"], { onTiles: false })).toMatchObject({
    moves: 4,
    goals: [25],
    doubtful: expect.arrayContaining(["goals", "moves"]),
  });
});
