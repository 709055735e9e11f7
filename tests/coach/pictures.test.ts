import { describe, expect, it } from "vitest";
import { draftOf } from "../../src/calculator/draft.ts";
import { correctedFields, openDoubts, openGoals, progressIn } from "../../src/coach/level/record.ts";
import { matchCorrected } from "../../src/coach/tracking/match.ts";
import { levelsLike } from "../../src/storage/sightings.ts";
import { LEVEL_2, LEVEL_141, LEVEL_184, LEVEL_199 } from "../support/levels.ts";
import { newPhone } from "../support/phone.ts";

function phoneWith(level, doubts) {
  const phone = newPhone();
  phone.read(level, doubts);
  return phone;
}

describe("a new picture is believed", () => {
  it("over a stray correction, which is then one tap away", () => {
    const phone = phoneWith(LEVEL_199);
    phone.correct("start", "5");
    phone.read(LEVEL_199);
    expect([phone.record.puzzle.start, phone.guide().rows.length, phone.tab.levels.all().length]).toEqual([
      "3002",
      6,
      1,
    ]);
    phone.act({ type: "corrected", puzzle: phone.record.withdrawn });
    expect([phone.record.puzzle.start, phone.record.withdrawn]).toEqual(["5", undefined]);
  });

  it("to show the start, though the moves had been raised", () => {
    const phone = phoneWith(LEVEL_199);
    phone.correct("moves", "8");
    phone.read(LEVEL_199);
    expect([phone.record.puzzle.moves, phone.presses, phone.guide().isBegun]).toEqual(["6", [], false]);
  });

  it("except in a field that it is in doubt about, where an earlier correction stands", () => {
    const phone = phoneWith(LEVEL_199, { goals: "3501" });
    phone.correct("goals", "3507");
    phone.read(LEVEL_199, { goals: "3501" });
    expect([phone.record.puzzle.goals, openDoubts(phone.record)]).toEqual([["3507"], []]);
  });

  it("and leaves a goal that was won as it is", () => {
    const phone = phoneWith(LEVEL_184);
    phone.tick(3);
    phone.read(LEVEL_184);
    expect([openGoals(phone.record), phone.guide().solution.goal]).toEqual([["11"], 11]);
  });

  it("about which goal is being played", () => {
    const phone = phoneWith(LEVEL_184);
    phone.tick(3);
    phone.read({ ...LEVEL_184, start: 45, moves: 2 });
    expect(phone.guide()).toMatchObject({ solution: { goal: 49 }, headline: "Still winnable: press Lock on the 4" });
  });
});

describe("a later picture", () => {
  it("with raised keys is the same level, further on, with no press guessed", () => {
    const phone = phoneWith(LEVEL_141);
    phone.read(LEVEL_199);
    phone.read({ ...LEVEL_141, start: 250, moves: 2, buttons: ["+9", "x3", "[+]1", "x6"] });
    expect([phone.record.puzzle.start, phone.presses, phone.tab.levels.all().length]).toEqual(["25", [], 2]);
    expect(phone.guide().headline).toBe("Still winnable: press +9");
  });

  it("with a filled Store tells a free hold from a paid one", () => {
    const level = { start: 1, goals: [111], moves: 3, buttons: ["Store"] };
    const ruleAfter = (moves) => {
      const phone = phoneWith(level);
      phone.read({ ...level, stored: 1, moves });
      return phone.record.attempt.storeIsFree;
    };
    expect([ruleAfter(2), ruleAfter(3)]).toEqual([undefined, true]);
  });

  it("names the wrong turn only where the presses can be worked out", () => {
    const level = { start: 0, goals: [3], moves: 3, buttons: ["+1", "+5"] };
    const phone = phoneWith(level);
    phone.read({ ...level, start: 6, moves: 1 });
    expect(phone.guide()).toMatchObject({ headline: "Not winnable now: press CLR", notes: [] });
    phone.read({ ...level, start: 5, moves: 2 });
    expect(phone.guide().notes).toEqual(["Step 1, +5, was the wrong turn."]);
  });

  it("of a position that nothing leads to is a level of its own", () => {
    const phone = phoneWith(LEVEL_2);
    phone.read({ ...LEVEL_2, start: 77, moves: 2 });
    expect(phone.tab.levels.all().map(({ record }) => record.puzzle.start)).toEqual(["77", "0"]);
  });

  it("that was misread joins its level once it is corrected", () => {
    const phone = phoneWith(LEVEL_199);
    const { id } = phone;
    phone.read({ ...LEVEL_199, start: 307, moves: 4 }, { start: "301" });
    phone.correct("start", "307");
    const match = matchCorrected(phone.record, levelsLike(phone.tab.levels, phone.record.puzzle, phone.id));
    expect(match).toMatchObject({ id, actions: [{ path: { presses: [{ button: "7" }, { button: "7" }] } }] });
  });

  it("of the start drops old presses, and takes the row of a picture from halfway", () => {
    const phone = phoneWith({ ...LEVEL_2, start: 2, moves: 2 });
    phone.tick(1);
    phone.read(LEVEL_2);
    expect([phone.record.puzzle.moves, phone.presses, phone.tab.levels.all().length]).toEqual(["3", [], 1]);
  });
});

describe("corrections", () => {
  it("all go with Back to what was read, a key in the left column too", () => {
    const phone = phoneWith(LEVEL_2);
    phone.correct("cells.3", "+8");
    expect([correctedFields(phone.record), phone.guide().rows.length]).toEqual([["cells.3"], 1]);
    phone.act({ type: "reverted" });
    expect([phone.record.puzzle, phone.guide().rows.length]).toEqual([draftOf(LEVEL_2), 3]);
  });

  it("give the presses back when they are undone", () => {
    const phone = phoneWith(LEVEL_199);
    phone.tick(2);
    phone.correct("start", "5");
    expect(phone.presses).toEqual([]);
    phone.act({ type: "undone" });
    expect(phone.presses).toEqual(["7", "7"]);
  });

  it("are undone one gesture at a time, and redone until something else is corrected", () => {
    const phone = phoneWith(LEVEL_2);
    const type = (moves, gesture) => ({ type: "corrected", puzzle: { ...draftOf(LEVEL_2), moves }, gesture });
    const movesAfter = (...actions) => phone.act(...actions) ?? phone.record.puzzle.moves;
    const [undo, redo] = [{ type: "undone" }, { type: "redone" }];
    expect(movesAfter(type("1", "a"), type("12", "a"), type("5", "b"), undo)).toBe("12");
    expect(movesAfter(undo, undo)).toBe("3");
    expect(movesAfter(redo, redo)).toBe("5");
    expect(movesAfter(undo, type("7"), redo)).toBe("7");
  });

  it("leave a doubt about the goals while one is only added, and Undo brings a doubt back", () => {
    const phone = phoneWith(LEVEL_184, { goals: "49 11" });
    phone.act({ type: "corrected", puzzle: { ...phone.record.puzzle, goals: ["49", "11", "9"] } });
    expect(openDoubts(phone.record)).toEqual(["goals"]);
    phone.correct("goals", "49 11");
    expect(openDoubts(phone.record)).toEqual([]);
    phone.act({ type: "undone" });
    expect(openDoubts(phone.record)).toEqual(["goals"]);
  });

  it("to the goals leave each other goal's presses alone", () => {
    const phone = phoneWith(LEVEL_184);
    phone.tick(1);
    phone.act({ type: "goalChosen", goal: "11" });
    expect(phone.presses).toEqual([]);
    phone.correct("goals", "49");
    expect(progressIn(phone.record).path.presses).toHaveLength(1);
  });
});

describe("Where I am now", () => {
  const answer = (phone, value) => {
    const { from } = phone.guide().advice.question.replies.find((one) => one.value === value);
    phone.act({ type: "questionAnswered", from });
  };

  it.each([
    [25, 4],
    [250, 2],
  ])("at %i with %i moves left knows that keys were raised, and leaves the puzzle alone", (display, moves) => {
    const phone = phoneWith(LEVEL_141);
    phone.typePosition(display, moves);
    expect(phone.record.puzzle).toEqual(draftOf(LEVEL_141));
    expect(phone.guide().advice.now.labels).toEqual(["+9", "x3", "[+]1", "x6"]);
    expect(phone.guide().advice.status).toBe(display === 250 ? "winnable" : "lost");
  });

  it("after Lock asks which digit is locked, and gives no press before that", () => {
    const phone = phoneWith({ ...LEVEL_184, goals: [49] });
    phone.typePosition(45, 1);
    expect(phone.guide()).toMatchObject({ headline: "Which digit is locked?", next: undefined });
    answer(phone, 2);
    expect(phone.guide().headline).toBe("Still winnable: press /5");
  });

  it("does not take a Store key with no number for an empty one", () => {
    const level = { start: 1, goals: [111], moves: 3, buttons: ["Store"] };
    const phone = phoneWith(level);
    phone.read({ ...level, moves: 2 });
    expect(phone.guide().headline).toBe("Still winnable: press Store");
  });

  it("finds nothing where no presses lead", () => {
    expect(phoneWith(LEVEL_141).typePosition(26, 4)).toBe(false);
  });
});
