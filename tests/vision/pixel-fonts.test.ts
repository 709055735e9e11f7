// Calculator 2 in pixel fonts that have misled the reader, read with the real model.
import { describe, it } from "vitest";
import { drawnLevels } from "../pictures/sets.ts";
import { expectExact } from "../support/reading.ts";
import { hasShared } from "../support/shared.ts";

describe.concurrent.skipIf(!hasShared)("in Calculator 2", () => {
  it.each([
    ["the corners of an empty cell are no label", 34, 12],
    ["a part of the direction pad is no key", 37, 9],
    ["a goal whose strokes meet only at their corners is one line", 35, 186],
    ["a goal whose diagonals are chains of specks is whole", 45, 69],
    ["bold digits on the display are not two counters", 38, 118],
    ["bold digits on the chips are not two counters", 36, 88],
    ["bold digits that fill half the screen do not darken its colour", 40, 36],
    ["a lone 1 that is one thin stroke is not a blank display", 41, 12],
    ["a portal is placed by digits that stand far apart", 42, 192],
    ["a portal is placed by two narrow ones", 35, 190],
  ])("%s", (_name, seed, level) => expectExact(drawnLevels(seed, 2)[level - 1]));
});
