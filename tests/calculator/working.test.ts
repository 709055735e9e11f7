import { describe, expect, it } from "vitest";
import { ladderOf } from "../../src/calculator/hints.ts";
import { play, startOf, turnsOf } from "../../src/calculator/play.ts";
import { solve } from "../../src/calculator/solver/solve.ts";
import { exampleOfKey, isPlain, numbersThrough, workingOf } from "../../src/calculator/working.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const levelOf = (start, buttons, more) => ({ start, goals: [], moves: 9, buttons, ...more });
const move = (button, place = 0, hold = false) => ({ button, place, hold });
const lastWorking = (level, moves, goal) => workingOf(level, play(level, goal, moves).turns.at(-1));

describe("the working", () => {
  it("follows each digit through the portal", () => {
    expect(lastWorking(levelOf(255, ["Mirror"], { portal: { entry: 4, exit: 2 } }), [move(0)])).toEqual([
      { by: "key", before: 255, number: 255552, picked: [3, 2, 1] },
      { by: "portal", before: 255552, number: 25602, digit: 5, added: 50, picked: [2] },
      { by: "portal", before: 25602, number: 2652, digit: 5, added: 50, picked: [2] },
      { by: "portal", before: 2652, number: 672, digit: 2, added: 20, picked: [2] },
    ]);
  });

  it("shows the digit that a lock keeps", () => {
    const level = levelOf(54, ["Lock", "Sort>"]);
    expect(lastWorking(level, [move(0, 2)])).toEqual([{ by: "locking", number: 54, place: 2, digit: 5 }]);
    expect(lastWorking(level, [move(0, 2), move(1)])).toEqual([
      { by: "key", before: 54, number: 45, picked: [2, 1] },
      { by: "lock", before: 45, number: 55, place: 2, digit: 5, picked: [2] },
    ]);
  });

  it("shows what Store holds, what [+] raises, how ABC spells, and why there is an ERROR", () => {
    const level = levelOf(51, ["Store", "[+]1", "x-2", "ABC", "x99999"]);
    expect(lastWorking(level, [move(0, 0, true)])).toEqual([{ by: "hold", memory: 51 }]);
    expect(lastWorking(level, [move(0, 0, true), move(0)])[0]).toEqual({ by: "recall", memory: 51 });
    expect(lastWorking(level, [move(1)])[0].keys[0]).toEqual(["x-2", "x-3"]);
    expect(lastWorking(level, [move(3)], "MA")[0].letters.join(" ")).toBe("5,M 1,A");
    expect(lastWorking(level, [move(4)])).toEqual([{ by: "error", number: 5099949 }]);
  });

  it("is not needed for a sum, unless the portal takes part", () => {
    const { turns } = play(levelOf(90, ["+9"], { portal: { entry: 3, exit: 1 } }), undefined, [move(0), move(0)]);
    expect(turns.map(isPlain)).toEqual([true, false]);
  });
});

const ladderFor = (level) => ladderOf(level, turnsOf(level, solve(level)[0]));

describe("the ladder of hints", () => {
  it("goes from the last press to every press", () => {
    expect(ladderFor(LEVEL_199).slice(0, 4)).toEqual([
      { kind: "last", button: "7" },
      { kind: "waypoint", step: 3, display: 507 },
      { kind: "counts", counts: { 7: 3, "3=>5": 1, Inv10: 1, "Shift>": 1 } },
      { kind: "press", step: 1, button: "7" },
    ]);
  });

  it.each([
    ["two presses", levelOf(0, ["+2", "+3"], { goals: [5] }), "press press"],
    ["one key", levelOf(0, ["+2"], { goals: [8] }), "press press press press"],
    ["counts that leave one order", levelOf(1, ["x3", "+1"], { goals: [10] }), "last press press press"],
    ["a word", levelOf(1, ["x3", "+1", "ABC"], { goals: ["BA"] }), "waypoint counts press press press press press"],
  ])("skips rungs for %s", (_name, level, kinds) => {
    expect(ladderFor(level).map(({ kind }) => kind)).toEqual(kinds.split(" "));
  });
});

describe.skipIf(!hasShared).each([1, 2])("on every level of game %i", (game) => {
  const answers = () =>
    sharedJson(`levels/calculator${game}.json`).flatMap((level) =>
      solve(level).map((solution) => ({ level, steps: solution.steps, turns: turnsOf(level, solution) })),
    );

  /** In text, as a player would do it by hand. */
  function afterStage(number, stage, { portal }) {
    const digits = [...String(Math.abs(number))];
    if (stage.by === "lock") {
      const padded = [...digits.join("").padStart(stage.place, "0")];
      return Number(padded.with(-stage.place, stage.digit).join(""));
    }
    const [fallen] = digits.splice(-portal.entry, 1);
    expect([stage.digit, stage.added]).toEqual([Number(fallen), Number(fallen.padEnd(portal.exit, "0"))]);
    return Number(digits.join("")) + stage.added;
  }

  it("each press's working leads from the key's own result to the display", () => {
    let later = 0;
    for (const { level, steps, turns } of answers()) {
      expect(turns.map((turn) => numbersThrough(turn).at(-1))).toEqual(steps.map(({ display }) => display));
      for (const turn of turns) {
        const [first, ...rest] = turn.stages;
        const bare = play({ ...level, portal: undefined }, undefined, [turn.move], {
          ...turn.before,
          lock: 0,
          movesLeft: 1,
        });
        if (first) expect(first.number).toBe(bare.position.display);
        for (const [at, stage] of rest.entries())
          expect(Math.abs(stage.number)).toBe(afterStage(turn.stages[at].number, stage, level));
        later += rest.length;
        expect(workingOf(level, turn).length).toBeGreaterThan(0);
      }
      for (const button of level.buttons.keys())
        expect(workingOf(level, exampleOfKey(level, startOf(level), button)).length).toBeGreaterThan(0);
    }
    expect(later).toBeGreaterThan(10);
  });

  it("each hint is true of the solution", () => {
    for (const { level, steps, turns } of answers()) {
      const ladder = ladderOf(level, turns);
      const buttons = steps.map(({ button }) => button);
      const pressed = (counts) => Object.entries(counts).flatMap(([button, count]) => new Array(count).fill(button));
      for (const hint of ladder) {
        if (hint.kind === "last") expect(hint.button).toBe(buttons.at(-1));
        if (hint.kind === "waypoint") expect(hint.display).toBe(steps[hint.step - 1].display);
        if (hint.kind === "counts") expect(pressed(hint.counts).sort()).toEqual(buttons.toSorted());
      }
      expect(ladder.filter(({ kind }) => kind === "press").map(({ button }) => button)).toEqual(buttons);
    }
  });
});
