import { describe, expect, it } from "vitest";
import { draftOf, textOf } from "../../src/calculator/draft.ts";
import { correctedFields, openDoubts, openGoals, progressIn } from "../../src/coach/level/record.ts";
import { locateWin } from "../../src/coach/tracking/endings.ts";
import { matchCorrected } from "../../src/coach/tracking/match.ts";
import { levelsLike } from "../../src/storage/sightings.ts";
import { LEVEL_2, LEVEL_141, LEVEL_184, LEVEL_199 } from "../support/levels.ts";
import { newPhone } from "../support/phone.ts";

function phoneWith(level, doubts) {
  const phone = newPhone();
  phone.read(level, doubts);
  return phone;
}

describe("a new picture against a correction", () => {
  const STORE = { start: 9, goals: [399], moves: 4, buttons: ["/3", "Store", "39=>93"] };

  it.each([
    ["a sure start", LEVEL_199, {}, "start", "3002", "5"],
    ["a doubtful start", LEVEL_199, { start: "3002" }, "start", "3002", "30022"],
    ["raised moves", LEVEL_199, {}, "moves", "6", "8"],
    ["lowered moves", LEVEL_199, { moves: "6" }, "moves", "6", "5"],
    ["a sure goal", LEVEL_199, {}, "goals", "3507", "8"],
    ["a doubtful goal", LEVEL_199, { goals: "3501" }, "goals", "3501", "3507"],
    ["a changed key", LEVEL_199, { "cells.1": "7" }, "cells.1", "7", "1"],
    ["a removed key", LEVEL_199, { "cells.1": "7" }, "cells.1", "7", ""],
    ["an added key", LEVEL_199, { "cells.8": "" }, "cells.8", "", "+5"],
    ["a removed portal", LEVEL_199, {}, "portal", "5 1", ""],
    ["a number on Store", STORE, {}, "stored", "", "12"],
  ])("asks about %s, each time, until the two agree", (_, level, doubts, field, read, own) => {
    const phone = phoneWith(level, doubts);
    for (const answer of [own, own, read]) {
      phone.correct(field, answer);
      expect([openDoubts(phone.record), textOf(phone.record.puzzle, field)]).toEqual([[], answer]);
      phone.read(level, doubts);
      expect(phone.conflicts).toEqual(answer === read ? [] : [[field, read, own]]);
      expect([openDoubts(phone.record), phone.tab.levels.all().length]).toEqual([answer === read ? [] : [field], 1]);
    }
  });

  it("keeps the player's value through a third picture, and through Undo", () => {
    const phone = phoneWith(LEVEL_199);
    phone.correct("start", "5");
    phone.read(LEVEL_199);
    phone.read(LEVEL_199);
    phone.correct("start", "3002");
    phone.act({ type: "undone" });
    expect(phone.conflicts).toEqual([["start", "3002", "5"]]);
  });

  it("asks nothing of a picture that now reads what the player had set", () => {
    const phone = phoneWith(LEVEL_199, { goals: "3501" });
    phone.correct("goals", "3507");
    phone.read(LEVEL_199, { goals: "3507" });
    expect([phone.record.puzzle.goals, openDoubts(phone.record)]).toEqual([["3507"], []]);
  });

  it.each([
    ["goals", "3501", "3507"],
    ["cells.4", "3=>6", "3=>5"],
  ])("from further on asks too, and either answer about the %s keeps the position", (field, read, own) => {
    for (const answer of [read, own]) {
      const phone = phoneWith(LEVEL_199, { [field]: read });
      phone.correct(field, own);
      phone.read({ ...LEVEL_199, start: 30, moves: 5 }, { [field]: read });
      expect(phone.conflicts).toEqual([[field, read, own]]);
      phone.correct(field, answer);
      expect(phone.presses).toEqual(["7"]);
    }
  });

  it("does not take a raised key for another one", () => {
    const phone = phoneWith(LEVEL_141, { "cells.1": "+3" });
    phone.correct("cells.1", "+8");
    phone.read({ ...LEVEL_141, start: 250, moves: 2, buttons: ["+9", "x3", "[+]1", "x6"] });
    expect([phone.conflicts, phone.guide().headline]).toEqual([[], "Still winnable: press +9"]);
  });
});

describe("a first picture from a lost position", () => {
  const LOST = { ...LEVEL_2, start: 4, moves: 1 };

  it.each([LOST, { ...LOST, start: 6, moves: 0 }])("leads with CLR, at $start with $moves moves", (shown) => {
    expect(phoneWith(shown).guide()).toMatchObject({
      headline: "Press CLR, then take another picture",
      needsClear: true,
    });
  });

  it("does not ask for CLR again once the start has been seen", () => {
    const phone = phoneWith({ ...LOST, goals: [100] });
    phone.read({ ...LEVEL_2, goals: [100] });
    expect(phone.guide()).toMatchObject({ headline: "No solution in 3 moves", needsClear: false });
  });

  it("gets the way from the start if its level is in a collection", () => {
    const phone = Object.assign(newPhone(), { collections: [{ levels: [LEVEL_199, LEVEL_2] }] });
    phone.read(LOST);
    expect([phone.guide().headline, phone.guide().rows.length]).toEqual(["Not winnable now: press CLR", 3]);
  });
});

it("WIN marks a level as won for good, and its screen still has the way to win", () => {
  const phone = phoneWith(LEVEL_199);
  phone.tick(2);
  phone.act(locateWin(phone.record));
  expect([phone.guide().headline, phone.guide().rows.length, phone.guide().next]).toEqual(["You won!", 6, undefined]);
  phone.act({ type: "cleared" });
  expect([phone.guide().headline, openGoals(phone.record)]).toEqual(["To win in 6 moves:", []]);
});

describe("a new picture is believed", () => {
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
