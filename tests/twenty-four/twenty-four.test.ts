import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { check } from "../../src/twenty-four/check.ts";
import { deal, difficultyOf } from "../../src/twenty-four/deal.ts";
import { hasFraction } from "../../src/twenty-four/form.ts";
import { parseHand, parseTarget } from "../../src/twenty-four/hand.ts";
import { Solver } from "../../src/twenty-four/solver.ts";
import { SEED } from "../support/levels.ts";
import { hasShared, sharedJson } from "../support/shared.ts";
import { canMake, handsUpTo } from "./brute-force.ts";

const solve = (hand, target = "24") => new Solver().solve(parseHand(hand), parseTarget(target)).map(({ text }) => text);

describe("the checker", () => {
  it.each([
    ["8/(3-8/3)", "3 3 8 8", { outcome: "correct", value: "24" }],
    ["((6 ÷ (1 − (6 ÷ 8))))", "1 6 6 8", { outcome: "correct" }],
    ["［１＋２＋３］×４", "1 2 3 4", { outcome: "correct" }],
    ["3 + 4 x (2 - 1)", "1 2 3 4", { outcome: "wrong", value: "7", rpn: "3 4 2 1 - x +" }],
    ["1-2-3/4", "1 2 3 4", { outcome: "wrong", value: "-7/4" }],
    ["12+12", "12 12", { outcome: "correct" }],
  ])("judges %s for %s", (expression, hand, verdict) => {
    expect(check(expression, parseHand(hand))).toMatchObject(verdict);
  });

  it.each([
    ["4*6", "3 and 4 are not used", 4],
    ["4*6*3/3", "3 is used more often", 7],
    ["4*6*(5-4)", '"5" was not dealt', 6],
    ["34-6-4", "cannot be joined to make 34", 1],
    ["4*(6*(4-3)", '"(" is never closed', 3],
    ["4*6)*(4-3)", '")" closes no bracket', 4],
    ["4*6*(4-3]", '"]" closes no bracket', 9],
    ["4*6^(4-3)", '"^" is not allowed', 4],
    ["4*6**(4-3)", '"**" is not allowed', 4],
    ["6*3/(4-4)", "divides by zero", 4],
    ["-4*6*(3-4)", "minus in front", 1],
    ["4*6(4-3)", "operator is missing", 4],
    ["4*6*4*3*", "number is missing", 8],
    ["4*()", "number is missing", 4],
    [" ", "empty", 1],
  ])("refuses %s for 4 3 4 6: %s", (expression, reason, position) => {
    expect(check(expression, [4, 3, 4, 6])).toEqual({
      outcome: "invalid",
      reason: expect.stringContaining(reason),
      position,
    });
  });

  it("shows the stack step by step", () => {
    expect(check("8/(3-8/3)", [3, 3, 8, 8]).steps.slice(-2)).toEqual([
      { token: "-", sum: "3 - (8/3) = 1/3", stack: ["8", "1/3"] },
      { token: "/", sum: "8 / (1/3) = 24", stack: ["24"] },
    ]);
  });
});

describe("the solver", () => {
  it.skipIf(!hasShared).each([9, 13])(
    "has the known verdict on every hand up to %i, and each solution passes the checker",
    (highest) => {
      const known = sharedJson("puzzles/hands-24.json")[`1-${highest}`];
      const solver = new Solver();
      const hands = handsUpTo(highest).map((hand) => ({ hand, forms: solver.solve(hand) }));
      const where = (test) => hands.filter(test).map(({ hand }) => hand);
      expect(hands).toHaveLength(known.hands);
      expect(where(({ hand }) => !solver.isSolvable(hand))).toEqual(known.unsolvable);
      expect(where(({ forms }) => forms.length === 0)).toEqual(known.unsolvable);
      expect(where(({ forms }) => forms.length > 0 && forms.every(hasFraction))).toEqual(known.needFractions);
      expect(where(({ hand, forms }) => forms.some(({ text }) => check(text, hand).outcome !== "correct"))).toEqual([]);
    },
  );

  it("agrees with brute force on any target, zeros, fractions and negatives included", () => {
    const hand = fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(hand, fc.integer({ min: -40, max: 40 }), fc.constantFrom(1, 1, 2, 3), (cards, top, bottom) => {
        const target = new Fraction(top, bottom);
        const forms = new Solver().solve(cards, target);
        expect(forms.length > 0).toBe(canMake(cards, target));
        for (const { text } of forms) expect(check(text, cards, target).outcome).toBe("correct");
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  it("lists each essentially different solution once, with the fewest brackets", () => {
    expect(solve("3 3 8 8")).toEqual(["8 / (3 - 8 / 3)"]);
    expect(solve("1 6 6 8")).toEqual(["6 / (1 - 6 / 8)"]);
    expect(solve("1 2 3 4")).toEqual(["4 * 3 * 2 * 1", "(3 + 2 + 1) * 4", "(4 + 2) * (3 + 1)"]);
    expect([solve("24"), solve("5")]).toEqual([["24"], []]);
  });

  it("solves six numbers", () => {
    expect(solve("25 50 75 100 3 6", "952")).toContain("((100 + 6) * 75 * 3 - 50) / 25");
  });
});

describe("a deal", () => {
  it.each(["easy", "medium", "hard"])("is %s when asked, and its hint is a first step", (wanted) => {
    for (let seed = 0; seed < 10; seed++) {
      const { hand, hint } = deal(seed, { highest: 9, wanted });
      expect(difficultyOf(new Solver().solve(hand))).toBe(wanted);
      expect(hand).toEqual(expect.arrayContaining(/^Start with (\d) . (\d) =/.exec(hint).slice(1).map(Number)));
    }
  });

  it("is solvable unless any is asked for, and goes up to the highest card", () => {
    const deals = (options) => Array.from({ length: 40 }, (_, seed) => deal(seed, options));
    expect(deals({ highest: 9, wanted: "solvable" }).every(({ solutions }) => solutions.length > 0)).toBe(true);
    const any = deals({ highest: 13, wanted: "any" });
    expect(any.some(({ solutions }) => solutions.length === 0)).toBe(true);
    expect(Math.max(...any.flatMap(({ hand }) => hand))).toBe(13);
  });
});
