import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allSolutions } from "../../src/calculator/solver/all-solutions.ts";
import { Budget } from "../../src/calculator/solver/budget.ts";
import { nearMisses } from "../../src/calculator/solver/near-miss.ts";
import { Search } from "../../src/calculator/solver/search.ts";
import { rulesOf, solve } from "../../src/calculator/solver/solve.ts";
import { anyLevel, EVERY_NUMBER, SEED } from "../support/levels.ts";
import * as reference from "../support/reference.ts";
import { hasShared, realLevels, sharedJson } from "../support/shared.ts";

const AGREED = { storeIsFree: false, disputed: false };

describe.skipIf(!hasShared)("the real levels", () => {
  it.each([
    ["calculator1", 199],
    ["calculator1-free-store", 19],
    ["calculator2", 341],
  ])("of %s get their shortest solution for all %i goals, under the agreed rules", (name, goals) => {
    expect.assertions(goals);
    for (const level of sharedJson(`levels/${name}.json`)) {
      for (const [index, { goal, moves, steps, storeIsFree }] of solve(level).entries()) {
        const shortest = level.shortest[index];
        expect([moves, reference.replay(level, goal, steps, storeIsFree)]).toEqual([
          shortest,
          { moves: shortest, disputed: [] },
        ]);
      }
    }
  });
});

/** A level whose goals are mostly within reach under some rules. */
const anyPuzzle = fc.tuple(anyLevel, fc.nat(), fc.integer({ min: -9, max: 99 })).map(([level, pick, other]) => {
  const displays = [...reference.reach(level, { storeIsFree: true, disputed: true }).keys()];
  const display = displays[pick % displays.length];
  const asWord = level.buttons.includes("ABC") && /^[1-9]+$/.test(display);
  return {
    ...level,
    goals: [asWord ? [...display].map((digit) => " ADGJMPSVY"[digit]).join("") : Number(display), other],
  };
});

describe("on random levels", () => {
  it("the search and the reference agree on the fewest moves, the edition and the disputed rules", () => {
    fc.assert(
      fc.property(anyPuzzle, (level) => {
        const expected = reference.shortest(level);
        for (const [index, solution] of solve(level).entries()) {
          expect(solution.moves).toBe(expected[index]?.moves ?? null);
          if (!expected[index]) continue;
          expect(reference.replay(level, solution.goal, solution.steps, solution.storeIsFree)).toEqual({
            moves: solution.moves,
            disputed: solution.disputed.toSorted(),
          });
          expect(solution.disputed.length > 0).toBe(expected[index].rules.disputed);
          if (level.buttons.includes("Store")) expect(solution.storeIsFree).toBe(expected[index].rules.storeIsFree);
        }
      }),
      { seed: SEED, numRuns: 3000 },
    );
  });

  it("the count is that of trying every sequence, and the list has each solution once, shortest first", () => {
    fc.assert(
      fc.property(anyPuzzle, (level) => {
        const [solution] = solve(level);
        if (solution.status !== "solved") return;
        const { count, sequences } = allSolutions(level, solution.goal, rulesOf(solution), 30);
        expect(count).toBe(String(reference.countSolutions(level, solution.goal, rulesOf(solution))));
        expect(new Set(sequences.map((sequence) => JSON.stringify(sequence.steps))).size).toBe(
          Math.min(30, Number(count)),
        );
        const lengths = sequences.map(
          (sequence) => reference.replay(level, solution.goal, sequence.steps, solution.storeIsFree).moves,
        );
        expect(lengths).toEqual(lengths.toSorted());
        expect(lengths[0]).toBe(solution.moves);
      }),
      { seed: SEED, numRuns: 600 },
    );
  });
});

describe("solve", () => {
  it("prefers a longer agreed solution to a shorter disputed one", () => {
    const level = { start: -46, goals: [-4], moves: 2, buttons: ["<<", "+21"] };
    expect(solve(level)[0]).toMatchObject({ moves: 2, disputed: [] });
    expect(solve({ ...level, moves: 1 })[0]).toMatchObject({ moves: 1, disputed: ["negative-backspace"] });
  });

  it("pays for holds where it can, and says when it cannot", () => {
    const level = { start: 1, goals: [1111], moves: 4, buttons: ["Store"] };
    expect(solve(level)[0]).toMatchObject({ moves: 4, storeIsFree: false });
    expect(solve({ ...level, moves: 2 })[0]).toMatchObject({ moves: 2, storeIsFree: true });
    expect(solve({ ...level, moves: 2, storeIsFree: false })[0].status).toBe("none");
  });

  it("labels each key as the level gives it and as the game shows it", () => {
    const [{ steps }] = solve({ start: 10, goals: [13], moves: 2, buttons: ["+2", "[+]1"] });
    expect(steps[1]).toMatchObject({ button: "+2", shown: "+3", display: 13 });
  });

  it("tells giving up from having no solution, and keeps the goals that it did reach", () => {
    const level = { ...EVERY_NUMBER, goals: [8, 987_654], moves: 6 };
    expect(solve(level).map(({ status }) => status)).toEqual(["solved", "none"]);
    expect(solve(level, new Budget(undefined, 100)).map(({ status }) => status)).toEqual(["solved", "gave-up"]);
  });

  it("stays within 64 MB and reports progress on a level with endless positions", () => {
    const depths = [];
    const level = { start: 1, goals: [], moves: 99, buttons: ["Store", "[+]1", "Lock", "+7", "x3", "Reverse"] };
    const search = new Search(level, AGREED, new Budget(({ depth }) => depths.push(depth)));
    expect(search.run(99)).toBe("gave-up");
    expect(search.table.bytes).toBeLessThan(64e6);
    expect(depths.length).toBeGreaterThan(3);
  });
});

it("counts exactly past 2^53", () => {
  // The walks that first reach 1 at step 2n + 1 are counted by the Catalan numbers.
  let catalan = 1n;
  let expected = 0n;
  for (let n = 0n; n < 50n; n++) {
    expected += catalan;
    catalan = (catalan * (4n * n + 2n)) / (n + 2n);
  }
  const { count, sequences } = allSolutions({ start: 0, goals: [1], moves: 99, buttons: ["+1", "-1"] }, 1, AGREED, 4);
  expect(count).toBe(String(expected));
  expect(sequences.map(({ moves }) => moves)).toEqual([1, 3, 5, 5]);
});

it("says how many moves a missed goal takes, and what comes closest", () => {
  const [{ longer, closest }] = nearMisses({ start: 0, goals: [12], moves: 2, buttons: ["+2", "+3"] }, [12]);
  expect(longer.moves).toBe(4);
  expect(closest.map(({ number }) => number)).toEqual([6, 5, 4]);
});

it("solving, near misses and counting draw on one budget, and claim nothing once it has run out", () => {
  const level = { ...EVERY_NUMBER, goals: [8, 987_654], moves: 6 };
  const measure = new Budget();
  solve(level, measure);
  const budget = new Budget(undefined, new Budget().left - measure.left + 10);
  expect(solve(level, budget).map(({ status }) => status)).toEqual(["solved", "none"]);
  expect(nearMisses(level, [987_654], budget)).toEqual([{ closest: [], lacksLetters: false }]);
  expect(allSolutions(level, 8, AGREED, 1, budget)).toBeUndefined();
});

it("a list that is too long is cut short, and leaves the count and its budget as they are", () => {
  const level = { start: 0, goals: [1], moves: 99, buttons: ["+1", "-1"] };
  const [unlisted, listed] = [new Budget(), new Budget()];
  const { count } = allSolutions(level, 1, AGREED, 0, unlisted);
  const list = allSolutions(level, 1, AGREED, 100_000, listed, new Budget(undefined, 500));
  expect([list.count, list.sequences.map(({ moves }) => moves), listed.left]).toEqual([
    count,
    [1, 3, 5],
    unlisted.left,
  ]);
});

it.skipIf(!hasShared)("the solutions of every real level are counted within its budget", () => {
  for (const level of realLevels()) {
    const budget = new Budget();
    for (const solution of solve(level, budget))
      expect(Number(allSolutions(level, solution.goal, rulesOf(solution), 100, budget)?.count)).toBeGreaterThan(0);
  }
});
