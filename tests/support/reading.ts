import { expect } from "vitest";
import { readFileBytes } from "../../src/node/reader.ts";
import { reportOf } from "../../src/vision/report.ts";
import { judge } from "../pictures/judge.ts";

export const SEED = 3;
export const SMALL_PHOTO = { width: 1050, height: 1400 };

export const read = async (bytes) => reportOf(await readFileBytes(await bytes));

export async function expectExact({ make, expected }) {
  expect(judge(await read(make()), expected).wrong).toEqual([]);
}
