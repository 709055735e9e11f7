// What a restore, a second tab and a write that had to wait do to the player's progress.
import { describe, expect, it } from "vitest";
import { withIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { draftOf } from "../../src/calculator/draft.ts";
import { newRecord, progressIn } from "../../src/coach/level/record.ts";
import { CALENDAR_RECORD, DAY_RECORD } from "../../src/storage/calendars.ts";
import { GAME_RECORD } from "../../src/storage/games.ts";
import { newRound } from "../../src/twenty-four/round.ts";
import { NO_SCORE, scoreAfter, streakOf } from "../../src/twenty-four/score.ts";
import { backupOf, newDevice, restore } from "../support/device.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { newPhone, readingOf } from "../support/phone.ts";

const WINNING = ["7", "7", "3=>5", "Inv10", "Shift>", "7"];
const PICTURE = { content: new Uint8Array([1, 2, 3]), type: "image/jpeg", ratio: 2 };
const pressed = (buttons, after = 0) => ({
  type: "pressed",
  after,
  presses: buttons.map((button) => ({ button, place: 0, hold: false })),
});
const pressesOf = ({ record }) => progressIn(record).path.presses.map(({ button }) => button);
const entryIn = ({ levels }, level = LEVEL_199) => levels.entryFor(newRecord(draftOf(level), 0));
const waysIn = ({ store }) => store.passedOver.value;

function tabWith(buttons, time) {
  const tab = newDevice().openTab();
  tab.levels.change(entryIn(tab), [pressed(buttons)], time);
  return tab;
}

describe("presses", () => {
  it.each([
    [3, 1, 1, 2],
    [1, 2, 3, 1],
    [3, 2, 1, 1],
    [1, 1, 3, 2],
  ])("%i made at time %i and %i at time %i become three, with no word", async (own, ownTime, other, otherTime) => {
    const tab = tabWith(WINNING.slice(0, own), ownTime);
    await restore(tab, await backupOf(tabWith(WINNING.slice(0, other), otherTime)));
    expect([tab.levels.all().map(pressesOf), waysIn(tab)]).toEqual([[WINNING.slice(0, 3)], []]);
  });

  it.each([
    [1, ["Inv10"], ["7", "7"]],
    [3, ["7", "7"], ["Inv10"]],
  ])("that really differ give way to the newer, and Undo brings them back (%i)", async (time, newer, older) => {
    const tab = tabWith(["7", "7"], time);
    await restore(tab, await backupOf(tabWith(["Inv10"], 2)));
    expect([tab.levels.all().map(pressesOf), waysIn(tab).length]).toEqual([[newer], 1]);
    waysIn(tab)[0]();
    expect(tab.levels.all().map(pressesOf)).toEqual([older]);
  });

  it("come out the same in whatever order three backups are restored", async () => {
    const copies = [tabWith(["7"], 3), tabWith(["7", "7"], 1), tabWith(["Inv10"], 2)];
    const backups = await Promise.all(copies.map(backupOf));
    for (const order of ["012", "021", "102", "120", "201", "210"]) {
      const tab = newDevice().openTab();
      for (const at of order) await restore(tab, backups[at]);
      expect(tab.levels.all().map(pressesOf), order).toEqual([["7", "7"]]);
    }
  });

  it("that are taken back undo only the win that they made", () => {
    const phone = newPhone();
    phone.read(LEVEL_199);
    const wonAfter = (...actions) => phone.act(...actions) ?? progressIn(phone.record).won;
    const untick = { type: "takenBack", to: 5 };
    expect(wonAfter(pressed(WINNING), pressed(WINNING), untick)).toBeUndefined();
    expect(wonAfter(pressed(WINNING), { type: "cleared" }, pressed(WINNING), untick)).toBeDefined();
    expect(wonAfter(pressed(WINNING), untick)).toBeDefined();
  });
});

describe("a level that was corrected after a backup", () => {
  async function corrected(field, text, before = []) {
    const phone = newPhone();
    phone.take(readingOf(LEVEL_199), "photo");
    await phone.tab.pictures.save("photo", PICTURE);
    phone.act(...before);
    const [backup, { tab }] = [await backupOf(phone.tab), phone];
    phone.correct(field, text);
    return { phone, tab, backup };
  }

  it.each([
    ["goals", "77"],
    ["moves", "7"],
  ])("stays one level with its %s corrected, in either order", async (field, text) => {
    const { phone, tab, backup } = await corrected(field, text);
    const other = newDevice().openTab();
    for (const text of [backup, await backupOf(tab)]) await restore(other, text);
    expect(await restore(tab, backup)).toEqual({ fresh: 0, unsaved: 0 });
    for (const one of [tab, other])
      expect([one.levels.all().map(({ record }) => record.puzzle), waysIn(one)]).toEqual([[phone.record.puzzle], []]);
  });

  it("says so if presses belong to its old form, which can be had back and deleted without the picture", async () => {
    const { phone, tab, backup } = await corrected("moves", "7", [pressed(["7"])]);
    await restore(tab, backup);
    expect([tab.levels.all().length, waysIn(tab).length]).toEqual([1, 1]);
    waysIn(tab)[0]();
    const old = tab.levels.find(draftOf(LEVEL_199));
    expect(pressesOf(old)).toEqual(["7"]);
    tab.levels.remove(old.id);
    expect(await tab.pictures.load("photo")).toBeDefined();
    tab.levels.remove(phone.id);
    expect(await tab.pictures.load("photo")).toBeUndefined();
  });

  it("leaves the old puzzle alone if that has been opened anew", async () => {
    const { tab } = await corrected("moves", "7");
    tab.levels.change(entryIn(tab), [pressed(["7"])]);
    const other = tabWith(["7", "7"], 1);
    await restore(other, await backupOf(tab));
    expect([other.levels.all().map(pressesOf).sort(), waysIn(other)]).toEqual([[[], ["7", "7"]], []]);
  });
});

describe("two tabs", () => {
  it("that open a level before either has stored it write one record", () => {
    const device = newDevice();
    const [one, other] = [device.openTab(), device.openTab()];
    const [first, second] = [entryIn(one), entryIn(other)];
    one.levels.change(first, [pressed(WINNING.slice(0, 3))]);
    expect(pressesOf(other.levels.latest(second))).toHaveLength(3);
    other.levels.change(second, [pressed(WINNING.slice(3, 4), 3)]);
    expect(one.levels.all().map(pressesOf)).toEqual([WINNING.slice(0, 4)]);
  });

  it("find a twin that was typed in, at the next write", () => {
    const device = newDevice();
    const [one, other] = [device.openTab(), device.openTab()];
    const opened = one.levels.change(entryIn(one), [pressed(["7", "7"])]);
    const typed = other.levels.change(entryIn(other, { ...LEVEL_199, moves: 60 }), [{ type: "opened" }]);
    other.levels.change(typed, [{ type: "corrected", puzzle: opened.record.puzzle }]);
    expect(one.levels.all()).toHaveLength(2);
    other.levels.change(typed, [pressed(["7"])]);
    expect(one.levels.all().map(pressesOf)).toEqual([["7", "7"]]);
  });

  it.each([true, false])("keep a win that one makes while the other's press waits (stored before: %s)", (isStored) => {
    const device = newDevice();
    const [one, other] = [device.openTab(), device.openTab()];
    const [first, second] = [entryIn(one), entryIn(other)];
    if (isStored) one.levels.change(first, [{ type: "opened" }], 1);
    device.faultAt = (step) => step === "write" && "full";
    one.levels.change(first, [pressed(["Inv10"])], 2);
    expect(one.store.hasUnsaved.value).toBe(true);
    device.faultAt = () => undefined;
    other.levels.change(second, [pressed(WINNING)], 3);
    one.levels.change(entryIn(one, { ...LEVEL_199, start: 1 }), [{ type: "opened" }], 4);
    const [, won, ...more] = device.openTab().levels.all();
    expect([pressesOf(won), progressIn(won.record).won, more]).toEqual([WINNING, "ticked", []]);
    expect([one.store.hasUnsaved.value, waysIn(one).length]).toEqual([false, 1]);
  });
});

/** The record under an id after a backup of one copy is restored on another, which is tried both ways round. */
async function joined(kind, id, one, other) {
  const tabs = [];
  for (const [own, backed] of [
    [one, other],
    [other, one],
  ]) {
    const [tab, old] = [newDevice().openTab(), newDevice().openTab()];
    tab.store.save(kind, id, own);
    old.store.save(kind, id, backed);
    await restore(tab, await backupOf(old));
    tabs.push(tab);
  }
  expect(tabs[0].store.loadAll(kind)).toEqual(tabs[1].store.loadAll(kind));
  return { ...tabs[0], record: tabs[0].store.load(kind, id) };
}

describe("the calendar", () => {
  it("stays at the later day", async () => {
    expect((await joined(DAY_RECORD, "2020", 10, 1)).record).toBe(10);
  });

  it("that was mended takes the place of its faulty self, which Undo brings back beside it", async () => {
    const faulty = { calendar: withIcon(EXIT_2020, 0, 0, null), changedAt: 1 };
    const tab = await joined(CALENDAR_RECORD, "a", faulty, { calendar: EXIT_2020, changedAt: 2 });
    expect([tab.store.loadAll(CALENDAR_RECORD).size, tab.record.calendar.doors]).toEqual([1, EXIT_2020.doors]);
    waysIn(tab)[0]();
    expect(tab.store.loadAll(CALENDAR_RECORD).size).toBe(2);
  });

  it("that is here under another id gets the backup's day", async () => {
    const [tab, old] = [newDevice().openTab(), newDevice().openTab()];
    tab.store.save(CALENDAR_RECORD, "here", { calendar: EXIT_2020, changedAt: 2 });
    old.store.save(CALENDAR_RECORD, "there", { calendar: { ...EXIT_2020, name: "Ours" }, changedAt: 1 });
    old.store.save(DAY_RECORD, "there", 10);
    expect(await restore(tab, await backupOf(old))).toEqual({ fresh: 0, unsaved: 0 });
    expect([[...tab.store.loadAll(DAY_RECORD)], waysIn(tab)]).toEqual([[["here", 10]], []]);
  });
});

describe("the 24 game", () => {
  const dealt = (card, tickedAt, more) => ({
    round: { ...newRound({ hand: [card, 2, 3, 4], target: "24" }), tickedAt, ...more },
    score: NO_SCORE,
  });
  const merge = (left) => ({ left, operator: "+", right: 3 });
  const [today, yesterday] = [{ date: "2027-01-02" }, { date: "2027-01-01" }];

  it.each([
    ["a half-played round to a newer deal", dealt(1, 1, { merges: [merge(0)] }), dealt(5, 9)],
    ["a half-typed round to a newer deal", dealt(1, 1, { typed: "1+" }), dealt(5, 9)],
    ["more merges to fewer", dealt(1, 1, { merges: [merge(0), merge(1)] }), dealt(1, 9, { merges: [merge(0)] })],
    ["a round's end to its middle", dealt(1, 1, { outcome: "won" }), dealt(1, 9, { merges: [merge(0)] })],
    ["a won daily to its fresh deal", dealt(1, 1, { ...today, outcome: "won" }), dealt(1, 9, today)],
    ["it to giving up", dealt(1, 1, { ...today, outcome: "won" }), dealt(1, 9, { ...today, outcome: "given up" })],
    ["it to the day before", dealt(1, 1, { ...today, outcome: "won" }), dealt(5, 9, { ...yesterday, outcome: "won" })],
    ["an interrupted round", dealt(1, 1, { interrupted: dealt(6, 1, { typed: "6" }).round }), dealt(5, 9)],
  ])("prefers %s, with no word", async (_name, kept, other) => {
    const tab = await joined(GAME_RECORD, "24", kept, other);
    expect([tab.record, waysIn(tab)]).toEqual([kept, []]);
  });

  it("keeps the newer of two half-played rounds, and offers the other", async () => {
    const [older, newer] = [dealt(1, 1, { typed: "1+" }), dealt(5, 9, { typed: "5" })];
    const tab = await joined(GAME_RECORD, "24", older, newer);
    expect(tab.record).toEqual(newer);
    waysIn(tab)[0]();
    expect(tab.store.load(GAME_RECORD, "24")).toEqual(older);
  });

  it("does not bring back a streak that has since been broken", async () => {
    const after = (score, [outcome, time]) => scoreAfter(score, dealt(1, 1, { outcome }).round, time);
    const backed = [1, 2, 3].map((time) => ["won", time]).reduce(after, NO_SCORE);
    const own = after(after(backed, ["given up", 4]), ["won", 5]);
    expect(streakOf((await joined(GAME_RECORD, "24", { score: own }, { score: backed })).record.score)).toBe(1);
  });
});
