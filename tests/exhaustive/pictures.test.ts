// Pictures that must each be read right. The gate holds whole sets to their counts, and lets one picture pay for another.
import { describe, expect, it } from "vitest";
import { judge, meetsMust } from "../pictures/judge.ts";
import * as sets from "../pictures/sets.ts";
import { calcsnap } from "../support/cli.ts";
import { expectExact, read, SEED, SMALL_PHOTO } from "../support/reading.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";

describe.concurrent.skipIf(!hasShared)("real pictures and levels", () => {
  it.each(
    hasShared
      ? [
          ...sets.remakes(),
          ...sets.givenEveryday(),
          ...sets.degraded(SEED, 7),
          ...sets.photos(SEED, 2, SMALL_PHOTO),
          ...sets.degraded(SEED, 7, 2),
          ...sets.photos(SEED, 1, { ...SMALL_PHOTO, game: 2 }),
          ...sets.randomLooks(SEED, 1, 8),
          ...sets.randomLooks(SEED, 2, 6),
          ...sets.drawnLevels(SEED, 2).filter((_, index) => index % 40 === 33),
          ...sets.drawnLevels(SEED).filter((_, index) => index % 40 === 36),
        ]
      : [],
  )("$name is read exactly", expectExact);

  it.each([
    ["a thin frame near the picture's edge", 1, 89],
    ["a dark body", 1, 114],
    ["a thin 1 at the display's edge", 1, 245],
    ["bold digits below the bar of goals", 2, 131],
  ])("a level in a look with %s is read exactly", (_name, game, index) =>
    expectExact(sets.randomLooks(12, game, index + 1)[index]),
  );

  // Refusing a picture is never wrong, so most of them must also be read.
  it.each([
    ["partly hidden", () => sets.obstructed(SEED, 8)],
    ["damaged", () => sets.damaged(SEED, 12)],
    ["damaged, of Calculator 2,", () => sets.damaged(SEED, 12, 2)],
  ])("that are %s are mostly read, and never wrongly in silence", async (_how, cases) => {
    const kinds = [];
    for (const { name, make, expected } of cases()) {
      const report = await read(make());
      expect(judge(report, expected).silent, name).toEqual([]);
      kinds.push(report.kind);
    }
    expect(kinds.filter((kind) => kind === "level").length / kinds.length).toBeGreaterThan(0.7);
  });

  it.each(hasShared ? sets.rough() : [])("$name is $expected.must", async ({ make, expected }) => {
    const report = await read(make());
    expect(meetsMust(report, expected), JSON.stringify(report)).toBe(true);
    expect(Object.keys(report.reasons ?? {})).toEqual(report.doubtful ?? []);
  });
});

describe.concurrent("rare keys and numbers", () => {
  it.each(sets.rareLevels(SEED, 30))("$name is read exactly", expectExact);
});

describe.concurrent.skipIf(!hasShared)("damage that is hard to notice", () => {
  it.each([
    ["a black badge on a grey key", 101, 1, 137],
    ["a pale badge on a pale key", 101, 2, 305],
    ["a badge no wider than a stroke", 102, 2, 101],
    ["a leaning stroke beside the number", 102, 2, 97],
    ["a speck of light on a digit", 101, 2, 498],
    ["a reflection that changes a digit", 102, 2, 174],
    ["an arrow where a minus would be", 102, 2, 84],
    ["dark bands over the goals", 102, 2, 357],
  ])("%s is not wrong in silence", async (_name, seed, game, index) => {
    const { make, expected } = sets.damaged(seed, 500, game)[index];
    const report = await read(make());
    expect([report.kind, judge(report, expected).silent]).toEqual(["level", []]);
  });
});

it.skipIf(!hasShared)("the command line reads every real screenshot exactly", () => {
  const expected = sharedJson("screenshots/expected.json");
  const run = calcsnap(["read", "--json", ...expected.map(({ file }) => file)], { cwd: sharedPath("screenshots") });
  expect(run.rows()).toEqual(
    expected.map(({ source, shortest, ...row }) =>
      row.kind === "level" ? { ...row, doubtful: [], reasons: {}, boxes: expect.any(Object) } : row,
    ),
  );
  expect(run.status).toBe(1);
});
