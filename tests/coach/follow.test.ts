import { describe, expect, it } from "vitest";
import { openDoubts } from "../../src/coach/level/record.ts";
import { whyIllegible } from "../../src/coach/tracking/legibility.ts";
import { cardFor } from "../../src/ui/float/card.ts";
import { holdsDespiteDoubts } from "../../src/ui/guide/guide.ts";
import { isSound } from "../support/games.ts";
import { LEVEL_184, LEVEL_199 } from "../support/levels.ts";
import { adviceIn, newPhone, readingOf } from "../support/phone.ts";
import { startOf } from "../support/reference.ts";

const SMALL = { start: 0, goals: [8], moves: 3, buttons: ["+2", "+3", "x3"] };
const at = (level, start, moves) => readingOf({ ...level, start, moves });

it("the wrong turn is named, and CLR starts anew", () => {
  const phone = newPhone();
  phone.film(readingOf(SMALL), 3);
  phone.film(at(SMALL, 3, 2), 2);
  phone.film(at(SMALL, 9, 1), 2);
  expect(phone.guide().advice).toMatchObject({ status: "lost", mistake: 1 });
  phone.film(readingOf(SMALL), 2);
  expect(phone.presses).toEqual([]);
});

it("after a tap on the timeline, the advice goes back to what the camera sees", () => {
  const phone = newPhone();
  phone.film(readingOf(LEVEL_199), 3);
  phone.film(at(LEVEL_199, 30, 5), 12);
  phone.tick(4);
  phone.film(at(LEVEL_199, 30, 5), 1);
  expect(phone.presses).toEqual(["7"]);
});

it("a hand that rests on the display makes no new level", () => {
  const phone = newPhone();
  phone.film(readingOf(SMALL), 3);
  const { record } = phone;
  phone.film(readingOf(SMALL, { start: "" }), 20);
  expect(phone.record).toBe(record);
});

it.each([
  ["2", ["3"], "Still winnable: press +3", "it was foretold"],
  ["3", ["8"], "Still winnable: press +2", "one press explains it"],
  ["3", ["2"], "If the display shows 2: press +3", "two presses explain it"],
  ["", [], "If the display shows 2: press +3", "only the moves can be read"],
])("a doubtful display %j, or else %j, gives %j, since %s", (start, alternatives, headline) => {
  const [phone, reading] = [newPhone(), readingOf({ ...SMALL, moves: 2 }, { start })];
  reading.evidence.start.alternatives = alternatives;
  phone.film(readingOf(SMALL), 5);
  phone.film(reading, 10);
  expect([phone.guide().headline, phone.watch.scene]).toEqual([headline, "level"]);
});

it("a player who runs ahead is kept up with, though display and moves are both doubtful", () => {
  const phone = newPhone();
  phone.film(readingOf(SMALL), 3);
  phone.film(readingOf(SMALL, { start: "5", moves: "1" }), 2);
  expect(phone.guide().advice.ahead.map(({ shows }) => shows)).toEqual(["8"]);
  phone.film(readingOf(SMALL, { start: "77", moves: "0" }), 8);
  expect(phone.watch.scene).toBe("unreadable");
});

describe("an answer", () => {
  const isInStep = ({ watch }) => watch.seen?.view === watch.latest;

  it.each([
    ["start", "8", "0"],
    ["start", "0", "0"],
    ["moves", "8", "3"],
    ["goals", "6", "8"],
    ["cells.1", "+7", "+2"],
  ])("that the %s %s is %s holds while it looks the same, also after CLR", (field, read, own) => {
    const [phone, start] = [newPhone(), readingOf(SMALL, { [field]: read })];
    phone.film(start, 8);
    phone.correct(field, own);
    const later = readingOf(
      { ...SMALL, start: 3, moves: 2 },
      ["start", "moves"].includes(field) ? {} : { [field]: read },
    );
    for (const [reading, presses] of [
      [start, []],
      [later, ["+3"]],
      [start, []],
    ]) {
      phone.film(reading, 10);
      expect([isInStep(phone), phone.presses, openDoubts(phone.record)]).toEqual([true, presses, []]);
    }
  });

  it("from before the watch began is asked about once", () => {
    const [phone, misread] = [newPhone(), readingOf({ ...SMALL, goals: [6] })];
    phone.take(misread);
    phone.correct("goals", "8");
    phone.film(misread, 10);
    expect(phone.conflicts).toEqual([["goals", "6", "8"]]);
    phone.correct("goals", "8");
    phone.film(misread, 10);
    expect([phone.conflicts, isInStep(phone), phone.record.puzzle.goals]).toEqual([[], true, ["8"]]);
  });
});

it.each([
  ["ERROR", { kind: "unreadable", showsError: true }],
  ["a display that has gone blank", { kind: "blank" }],
  ["a number that is too wide", at(SMALL, 12_345_678, 1)],
])("%s means CLR, on the card too", (_, reading) => {
  const phone = newPhone();
  phone.film(readingOf(SMALL), 3);
  phone.film(at(SMALL, 2, 2), 2);
  phone.film(reading, 8);
  expect([phone.watch.scene, cardFor(phone.guide()).headline]).toEqual(["error", "Not winnable now: press CLR"]);
  phone.film(readingOf(SMALL), 2);
  expect(phone.guide().headline).toBe("To win in 3 moves:");
});

it("a hold that takes a move ends a plan that needs free ones, in the next level too", () => {
  const phone = newPhone();
  phone.film(readingOf({ start: 1, goals: [11], moves: 1, buttons: ["Store", "x1"] }), 3);
  expect(phone.guide().next.move.hold).toBe(true);
  phone.film(readingOf({ start: 1, goals: [11], moves: 0, buttons: ["Store", "x1"] }), 3);
  for (const start of [1, 2]) {
    phone.film(readingOf({ start, goals: [11 * start], moves: 1, buttons: ["Store", "x1"] }), 5);
    expect(phone.guide()).toMatchObject({
      headline: "It cannot be won in your version of the game",
      needsClear: false,
    });
  }
  phone.act({ type: "editionForgotten" });
  phone.film(readingOf({ start: 2, goals: [22], moves: 1, buttons: ["Store", "x1"] }), 5);
  expect(phone.guide().next.move.hold).toBe(true);
});

it("a press that did something else than the rules say is not advised again", () => {
  const phone = newPhone();
  const firstPresses = [];
  for (const shown of [77, 78]) {
    phone.film(readingOf(SMALL), 8);
    firstPresses.push(phone.guide().next.label);
    expect(isSound(adviceIn(phone.guide()), { level: SMALL, state: startOf(SMALL), left: 3, goalsLeft: [8] })).toBe(
      true,
    );
    phone.film(at(SMALL, shown, 2), 8);
    expect(phone.guide().needsClear).toBe(true);
  }
  phone.film(readingOf(SMALL), 8);
  expect([firstPresses, phone.guide().advice.status, phone.guide().needsClear]).toEqual([["+2", "+3"], "none", false]);
});

it("a doubt about an empty cell holds back only the advice that a hidden key could change", () => {
  const holdsAfter = (doubts, start, moves) => {
    const phone = newPhone();
    phone.film(readingOf(SMALL, doubts), 8);
    phone.film(readingOf({ ...SMALL, start, moves }, doubts), 2);
    return [phone.guide().advice.status, holdsDespiteDoubts(phone.guide())];
  };
  expect(holdsAfter({ "cells.8": "" }, 3, 2)).toEqual(["winnable", true]);
  expect(holdsAfter({ "cells.8": "" }, 9, 1)).toEqual(["lost", false]);
  expect(holdsAfter({ goals: "8" }, 3, 2)).toEqual(["winnable", false]);
});

it("a level that was joined halfway gets its real start", () => {
  const phone = newPhone();
  phone.film(at(SMALL, 9, 1), 3);
  phone.film(readingOf(SMALL), 3);
  expect(phone.record.puzzle.moves).toBe("3");
});

it("after Lock, the advice says which lock it rests on", () => {
  const [phone, level] = [newPhone(), { ...LEVEL_184, goals: [49] }];
  phone.film(readingOf(level), 3);
  phone.film(at(level, 45, 2), 2);
  phone.film(at(level, 45, 1), 2);
  expect(phone.guide().headline).toBe("If the 4 is locked: press /5");
});

it("CLR after a hold is not taken for a sign that holding is free", () => {
  const [phone, level] = [newPhone(), { start: 8, goals: [18], moves: 4, buttons: ["Store", "+2", "<<"] }];
  for (const shown of [level, { ...level, moves: 3, stored: 8 }, level]) phone.film(readingOf(shown), 3);
  expect([phone.record.attempt.storeIsFree, phone.presses]).toEqual([undefined, []]);
});

it("clearer pictures of the start settle a doubt about it, and pictures of a later position do not", () => {
  const doubtsAfter = (reading) => {
    const phone = newPhone();
    phone.read(LEVEL_199, { start: "3002" });
    phone.film(reading, 3);
    return openDoubts(phone.record);
  };
  expect([doubtsAfter(readingOf(LEVEL_199)), doubtsAfter(at(LEVEL_199, 30, 5))]).toEqual([[], ["start"]]);
});

it.each([
  ["goals", "3507", "blurred", 0.05, "blurred"],
  ["goals", "3507", "blurred", 0.4, undefined],
  ["goals", "3507", "unsure", 0.05, "unsure"],
  ["goals", "3507", "cut off", 0.4, "cut off"],
  ["start", "", "covered", 0.03, "covered"],
  ["cells.7", "", "covered", 0.4, undefined],
  ["goals", "3507", "two likely readings", 0.05, "two likely readings"],
  ["goals", "3507", "two likely readings", 0.3, undefined],
  ["cells.7", "5", "two likely readings", 0.05, undefined],
])(
  "a viewfinder that reads the %s as %j, %s with confidence %f, waits for %s",
  (field, text, reason, confidence, expected) => {
    const reading = readingOf(LEVEL_199, { [field]: text });
    Object.assign(reading.evidence[field], { reason, confidence });
    expect(whyIllegible(reading)).toBe(expected);
  },
);
