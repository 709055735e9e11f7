// Each of these seeded pictures shows one way in which a free look can be misread and still look clean.
import { expect, it } from "vitest";
import { judge } from "../pictures/judge.ts";
import { damagedFreeLooks } from "../pictures/sets.ts";
import { read } from "../support/reading.ts";
import { hasShared } from "../support/shared.ts";

it.skipIf(!hasShared).each([
  ["two small counters run together", 33, 136],
  ["an arrow joins two counters", 38, 192],
  ["the edge cuts through a goal", 35, 111],
  ["the edge of a photo cuts through a goal", 47, 87],
  ["the edge cuts through the level's number", 38, 63],
  ["the edge cuts off a column and a digit", 46, 127],
  ["a finger touches the last digit", 49, 108],
  ["glare fades half of an 8", 33, 38],
  ["a speck of light closes a 5", 39, 166],
  ["a spot of light makes a 9 of a 3", 91, 38],
  ["a spot of light passes for a decimal point", 76, 22],
  ["a spot of light joins two digits in a photo", 82, 38],
  ["a spot of light fades the foot of a 0", 129, 1414],
  ["a spot of light fades the side of a 9", 129, 822],
  ["blur makes a 1 of a 7", 35, 55],
  ["the model takes a division for a plus", 34, 192],
  ["a pale badge hides a key", 33, 149],
  ["a badge fills a key", 34, 197],
  ["a badge has the very colour of its key", 52, 149],
  ["a square 0 passes for an outline", 61, 113],
  ["the display passes for the goal", 57, 158],
  ["shaking doubles a 1", 63, 71],
  ["the edge cuts through a digit that touches another", 64, 182],
  ["its dark display passes for the screen of Calculator 2", 64, 97],
  ["a badge lies on a word", 50, 117],
  ["a shadow passes for the bar of Store", 36, 66],
  ["the desk passes for a key", 35, 35],
  ["glare hides the outlines of two rows", 49, 158],
  ["the display passes for a row of keys", 43, 35],
  ["dark bands hide a portal", 37, 57],
  ["a dark band passes for a blank display", 34, 73],
  ["it passes for Calculator 2", 38, 12],
  ["a nearly empty keypad passes for a dialogue", 81, 102],
  ["the moves pass for the level's number", 40, 131],
  ["the moves have a foreign caption, and lie where Calculator 2 has its level's number", 123, 1526],
])("no error is silent where %s", async (_, seed, index) => {
  const { make, expected } = damagedFreeLooks(seed, index + 1)[index];
  expect(judge(await read(make()), expected).silent).toEqual([]);
});
