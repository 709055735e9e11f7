// What earlier releases stored, opened without a browser. There is no IndexedDB here, so large records stay put.
import { describe, expect, it } from "vitest";
import { openDoubts, progressIn } from "../src/coach/level/record.ts";
import { allLevels } from "../src/ui/storage/levels.ts";
import { storageFailed } from "../src/ui/storage/store.ts";
import { upgradeStorage } from "../src/ui/storage/upgrade.ts";
import { guideOf, newStorage } from "./support/phone.ts";
import { hasShared, sharedJson } from "./support/shared.ts";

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
  const storage = newStorage({
    ...unreadable,
    "calcsnap.level.a": JSON.stringify(VERSION_1),
    "calcsnap.level.b": JSON.stringify(damaged),
  });
  await upgradeStorage();
  const [whole, rest] = allLevels().map(({ record }) => record);
  expect([openDoubts(whole), guideOf(whole).rows.length, rest.puzzle.start]).toEqual([["goals"], 3, "5"]);
  expect({ ...storage }).toMatchObject(unreadable);
});

describe.skipIf(!hasShared).each(["ee108c8", "2a7358d"])("an upgrade from %s", (release) => {
  const released = sharedJson(`released/storage-${release}.json`);
  async function upgraded(items, onChange) {
    const storage = newStorage(items, (key, text) => onChange?.({ ...storage }, key, text));
    await upgradeStorage();
    return allLevels();
  }

  it("loses nothing wherever it is cut off", async () => {
    const moments = [];
    const whole = await upgraded(released, (items) => moments.push(items));
    expect([whole.length, moments.length]).toEqual(release === "ee108c8" ? [5, 10] : [3, 6]);
    for (const items of moments) expect(await upgraded(items)).toEqual(whole);
  });

  it("with full storage shows every level, and leaves the old records as they are", async () => {
    const whole = await upgraded(released);
    const levels = await upgraded(released, (_items, _key, text) => {
      if (text) throw new Error("full");
    });
    expect([levels, { ...localStorage }, storageFailed.value]).toEqual([whole, released, true]);
    expect([await upgraded(released), storageFailed.value]).toEqual([whole, false]);
  });
});

it.skipIf(!hasShared)("presses that an older tab makes after the upgrade are taken over", async () => {
  const released = sharedJson("released/storage-2a7358d.json");
  const storage = newStorage(released);
  await upgradeStorage();
  const [key, text] = Object.entries(released).find(([key, text]) => key.includes("level") && text.includes("3507"));
  const record = JSON.parse(text);
  record.data.progress[3507].presses.push({ button: 1, place: 0, hold: false });
  record.data.savedAt += 60_000;
  storage[key] = JSON.stringify(record);
  await upgradeStorage();
  expect([allLevels().length, progressIn(allLevels()[0].record).path.presses.length]).toEqual([3, 3]);
});
