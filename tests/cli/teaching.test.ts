import { describe, expect, it } from "vitest";
import { calcsnap } from "../support/cli.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { replay } from "../support/reference.ts";
import { hasShared, realLevels } from "../support/shared.ts";

const PORTAL = "255 2 673 'Mirror, +1' -p 4 2";
const solutionsOf = (levels, flags = "") =>
  calcsnap(`solve - --json ${flags}`.trim(), { input: JSON.stringify(levels) })
    .rows()
    .map(({ solutions }) => solutions);

describe("--explain", () => {
  it("prints the working under each press that is not a plain sum", () => {
    expect(calcsnap(["solve", PORTAL, "--explain"]).stdout.split("\n").slice(1)).toEqual([
      "Solved in 2 moves",
      "  1. Mirror  → 672",
      "       Mirror turns 255 into 255552.",
      "       In 255552, the second 5 falls through the portal and comes back as 50, which makes 25552 + 50 = 25602.",
      "       In 25602, the 5 falls through the portal and comes back as 50, which makes 2602 + 50 = 2652.",
      "       In 2652, the first 2 falls through the portal and comes back as 20, which makes 652 + 20 = 672.",
      "  2. +1      → 673",
      "",
    ]);
  });

  it("gives each step the numbers that it passes through, in the list of --all too", () => {
    const [{ steps, all }] = calcsnap(["solve", PORTAL, "--explain", "--all", "--json"]).rows()[0].solutions;
    expect(steps).toEqual([
      { button: "Mirror", display: 672, through: [255552, 25602, 2652, 672] },
      { button: "+1", display: 673, through: [673] },
    ]);
    expect(all[0].steps).toEqual(steps);
  });
});

describe("--hints", () => {
  it("prints the first rungs, and no answer", () => {
    const [[{ steps }]] = solutionsOf([LEVEL_199]);
    const { stdout, status } = calcsnap("solve - --hints 2", { input: JSON.stringify(LEVEL_199) });
    expect([status, ...stdout.split("\n").slice(1)]).toEqual([
      0,
      "Solved in 6 moves",
      `  Hint 1: The last press is ${steps[5].button}.`,
      `  Hint 2: After press 3, the display shows ${steps[2].display}.`,
      "",
    ]);
  });

  it("names the place or the hold of a press", () => {
    expect(calcsnap(["solve", "1 2 11 Store", "--hints", "1"]).stdout).toMatch(/Hint 1: Press 1 is hold Store\.\n$/i);
  });

  it("has none for a level that cannot be won, or is won already", () => {
    const levels = [7, 0].map((goal) => ({ start: 0, goals: [goal], moves: 3, buttons: ["+2"] }));
    expect(solutionsOf(levels, "--hints 3").flat()).toEqual([
      { goal: 7, status: "none", moves: null, disputed: [], hints: [] },
      { goal: 0, status: "solved", moves: 0, disputed: [], hints: [] },
    ]);
  });

  it.each(["--all", "--explain", "--format=html", "--hints=x"])("is refused with %s", (flag) => {
    expect(calcsnap(["solve", PORTAL, "--hints", "1", flag])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--hints"),
    });
  });
});

it.skipIf(!hasShared)("on every real level, the hints and the working are true of the plain answer, which wins", () => {
  const levels = realLevels();
  const [plain, explained, hinted] = ["", "--explain", "--hints 1000"].map((flags) => solutionsOf(levels, flags));
  for (const [index, level] of levels.entries()) {
    for (const [at, { steps, ...outcome }] of plain[index].entries()) {
      expect(replay(level, outcome.goal, steps, outcome.storeIsFree).moves).toBe(outcome.moves);
      const worked = explained[index][at].steps;
      expect(worked.map(({ through: _through, ...step }) => step)).toEqual(steps);
      expect(worked.map(({ through }) => through.at(-1))).toEqual(steps.map(({ display }) => display));

      const { hints, ...rest } = hinted[index][at];
      expect(rest).toEqual(outcome);
      const counts = {};
      for (const { button } of steps) counts[button] = (counts[button] ?? 0) + 1;
      const truthOf = {
        last: () => ({ button: steps.at(-1).button }),
        waypoint: (step) => ({ step, display: steps[step - 1].display }),
        counts: () => ({ counts }),
        press: (step) => ({ step, button: steps[step - 1].button }),
      };
      expect(hints).toEqual(hints.map(({ kind, step }) => ({ kind, ...truthOf[kind](step) })));
      expect(hints.filter(({ kind }) => kind === "press")).toHaveLength(steps.length);
    }
  }
});

it("a hint says how a raised key reads by then, and tells holds apart", () => {
  expect(calcsnap(["solve", "--hints", "9", "25 5 268 '+8, x2, [+]1, x5'"]).stdout).toContain(
    "is +8, which by then reads +9.",
  );
  expect(calcsnap(["solve", "--hints", "3", "9 9 3001 '39=>93, /3, Store, 31=>00'"]).stdout).toContain(
    "Store (twice), hold Store (twice)",
  );
});
