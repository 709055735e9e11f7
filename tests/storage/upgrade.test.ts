// What earlier releases stored, opened without a browser.

import { describe, expect, it } from "vitest";
import { draftOf } from "../../src/calculator/draft.ts";
import { openDoubts, progressIn } from "../../src/coach/level/record.ts";
import { makeBackup } from "../../src/storage/backup.ts";
import { DAY_RECORD } from "../../src/storage/calendars.ts";
import { GAME_RECORD } from "../../src/storage/games.ts";
import { hasOldRecords } from "../../src/storage/upgrade/first-look.ts";
import { upgradeStorage } from "../../src/storage/upgrade/upgrade.ts";
import { deal } from "../../src/twenty-four/deal.ts";
import { newRound } from "../../src/twenty-four/round.ts";
import { streakOf } from "../../src/twenty-four/score.ts";
import { fillDatabase, newDevice, restore } from "../support/device.ts";
import { LEVEL_2 } from "../support/levels.ts";
import { guideOf } from "../support/phone.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

async function started(device) {
  const tab = device.openTab();
  await (await upgradeStorage(tab)).rest;
  return tab;
}

const withSettings = (settings) =>
  newDevice(
    Object.fromEntries(
      Object.entries(settings).map(([name, data]) => [
        `calcsnap.setting.${name}`,
        JSON.stringify({ version: 1, data }),
      ]),
    ),
  );

// As version 1 wrote it. Whatever changes, this must keep opening.
const VERSION_1 = {
  version: 1,
  data: {
    savedAt: 1_700_000_000_000,
    draft: {
      level: 2,
      start: "0",
      goals: ["8"],
      moves: "3",
      cells: ["", "+2", "", "", "+3", "", "", "", ""],
      stored: "",
    },
    evidence: {
      goals: {
        value: "8",
        confidence: 0.2,
        alternatives: ["6"],
        box: { left: 0.6, top: 0.1, right: 0.9, bottom: 0.2 },
      },
    },
    confirmed: [],
  },
};

it("a level opens beside damaged and newer records, which are left alone", async () => {
  const unreadable = {
    "calcsnap.level.c": '{"version":1,"data":{"dra',
    "calcsnap.level.d": JSON.stringify({ ...VERSION_1, version: 99 }),
    "calcsnap.setting.hints": "null",
  };
  const damaged = { version: 1, data: { draft: { start: "5", goals: 7, cells: [] }, evidence: 3 } };
  const device = newDevice({
    ...unreadable,
    "calcsnap.level.a": JSON.stringify(VERSION_1),
    "calcsnap.level.b": JSON.stringify(damaged),
  });
  const [whole, rest] = (await started(device)).levels.all().map(({ record }) => record);
  expect([openDoubts(whole), guideOf(whole).rows.length, rest.puzzle.start]).toEqual([["goals"], 3, "5"]);
  expect(device.items).toMatchObject(unreadable);
});

it("a hint of version 2, which did not say which press it had told, is given its press", async () => {
  const data = { ...VERSION_1.data, evidence: {}, progress: { 8: { presses: [], hinted: true } } };
  const tab = await started(newDevice({ "calcsnap.level.a": JSON.stringify({ version: 2, data }) }));
  const { record } = tab.levels.all()[0];
  const { label } = guideOf(record).next;
  expect([progressIn(record).hints, guideOf(record, true).next.label]).toEqual([
    [{ kind: "press", step: 1, button: label }],
    label,
  ]);
});

it.each([
  ["won", "2027-03-01", 12],
  ["won", "2027-03-02", 0],
  [undefined, "2027-02-28", 12],
  [undefined, "2027-03-01", 0],
])(
  "a daily streak with no dates, whose round of 28 February was %s, is on %s %i long",
  async (outcome, date, streak) => {
    const round = { ...newRound({ hand: [24], target: "24" }, "2027-02-28"), outcome };
    const { store } = await started(withSettings({ "score.daily": { streak: 12 }, "round.daily": round }));
    expect(streakOf(store.load(GAME_RECORD, "daily").score, date)).toBe(streak);
  },
);

it("a streak, a day and the first release's hand are kept", async () => {
  const options = { highest: 13, wanted: "hard" };
  const device = withSettings({ "score.24": { streak: 3, best: 9 }, seed: 77, deal: options, "day.2020": 10 });
  const { store } = await started(device);
  const { round, score } = store.load(GAME_RECORD, "24");
  expect([round.puzzle, streakOf(score), score.best]).toEqual([deal(77, options), 3, 9]);
  expect([store.load(DAY_RECORD, "2020"), hasOldRecords(store)]).toEqual([10, false]);
});

describe.skipIf(!hasShared).each([
  ["ee108c8", { level: 5, calendar: 1, day: 1, game: 1, setting: 2, picture: 1 }],
  ["2a7358d", { level: 3, calendar: 1, game: 2, setting: 3, collection: 1, picture: 3 }],
  ["1f6be21", { level: 5, calendar: 1, game: 2, setting: 3, collection: 2, picture: 5 }],
])("an upgrade from %s", (release, counts) => {
  const released = sharedJson(`released/storage-${release}.json`);
  async function oldDevice() {
    const device = newDevice(released.localStorage ?? released);
    if (released.indexedDB) await fillDatabase(device, released.indexedDB);
    return device;
  }
  const recordsIn = async (tab) => JSON.parse((await makeBackup(tab)).text).records;
  const whole = async () => recordsIn(await started(await oldDevice()));

  it("keeps every record, and is not needed again", async () => {
    const device = await oldDevice();
    expect(hasOldRecords(device.openTab().store)).toBe(true);
    await started(device);
    const tab = device.openTab();
    const found = {};
    for (const { kind } of await recordsIn(tab)) found[kind] = (found[kind] ?? 0) + 1;
    expect([found, (await makeBackup(tab)).lacks, hasOldRecords(tab.store)]).toEqual([counts, [], false]);
  });

  it("loses nothing wherever it is cut off", async () => {
    const expected = await whole();
    let cut = 0;
    for (let isCut = true; isCut; cut++) {
      const device = await oldDevice();
      let steps = 0;
      device.faultAt = (step) => /write|remove|put/.test(step) && steps++ >= cut && "fail";
      await started(device);
      isCut = steps > cut;
      device.faultAt = () => undefined;
      expect(await recordsIn(await started(device)), `after ${cut} writes`).toEqual(expected);
    }
    expect(cut).toBeGreaterThan(10);
  });

  it("with full storage shows everything, and leaves the old records as they are", async () => {
    const device = await oldDevice();
    const before = { ...device.items };
    device.faultAt = (step) => /write|put/.test(step) && "full";
    const tab = await started(device);
    const withoutPictures = (records) => records.filter(({ kind }) => kind !== "picture");
    expect(withoutPictures(await recordsIn(tab))).toEqual(withoutPictures(await whole()));
    expect([device.items, tab.store.hasUnsaved.value]).toEqual([before, true]);
  });

  if (release !== "ee108c8")
    it("gives what its backup gives", async () => {
      const tab = newDevice().openTab();
      await restore(tab, JSON.stringify(sharedJson(`released/backup-${release}.json`)));
      expect(await recordsIn(tab)).toEqual(await whole());
    });
});

it("a correction that a picture had withdrawn in 1f6be21 is one Undo away", async () => {
  const [puzzle, withdrawn] = [draftOf(LEVEL_2), draftOf({ ...LEVEL_2, start: 5 })];
  const rest = { confirmed: [], attempt: { progress: {} } };
  const data = {
    ...rest,
    puzzle,
    withdrawn,
    undo: [{ ...rest, puzzle: withdrawn }],
    redo: [],
    correctedAt: 1,
    openedAt: 1,
  };
  const { levels } = await started(newDevice({ "calcsnap.level-3.old": JSON.stringify({ version: 3, data }) }));
  const [entry] = levels.all();
  expect([entry.record.puzzle, levels.change(entry, [{ type: "undone" }]).record.puzzle]).toEqual([puzzle, withdrawn]);
});
