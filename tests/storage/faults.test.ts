// Storage that is full, lost or silent.

import { describe, expect, it } from "vitest";
import { draftOf } from "../../src/calculator/draft.ts";
import { newRecord, openDoubts } from "../../src/coach/level/record.ts";
import { sightingOf } from "../../src/coach/level/sighting.ts";
import { makeBackup, parseBackup } from "../../src/storage/backup.ts";
import { addSighting } from "../../src/storage/sightings.ts";
import { backupOf, newDevice, restore, useQuickTime } from "../support/device.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { readingOf } from "../support/phone.ts";

const PICTURE = { content: new Blob([new Uint8Array([1, 2, 3])]), type: "image/jpeg", ratio: 2 };
const fileOf = (start) => ({
  levels: [{ ...LEVEL_199, start }],
  file: { name: "file", problems: [], warnings: [], openedAt: 1 },
});
const kindsIn = (text) => JSON.parse(text).records.map(({ kind }) => kind);

async function furnished() {
  const device = newDevice();
  const tab = device.openTab();
  addSighting(tab.levels, sightingOf(readingOf(LEVEL_199), "photo"), undefined);
  await Promise.all([tab.pictures.save("photo", PICTURE), tab.collections.add(fileOf(1))]);
  return { device, tab };
}

describe.each(["fail", "hang"])("a database that is made to %s", (fault) => {
  it.each(["open", "transaction"])("at one %s is opened again, and the backup is whole", async (step) => {
    const [done, { device }] = [useQuickTime(), await furnished()];
    let faults = 0;
    device.faultAt = (now) => now === step && faults++ === 0 && fault;
    const { text, lacks } = await done(makeBackup(device.openTab()));
    expect([kindsIn(text), lacks, faults > 1]).toEqual([["level", "collection", "picture"], [], true]);
  });

  it.each(["open", "transaction"])("at every %s is named by the backup, until it answers again", async (step) => {
    const [done, { device }] = [useQuickTime(), await furnished()];
    const tab = device.openTab();
    device.faultAt = (now) => now === step && fault;
    const { text, lacks } = await done(makeBackup(tab));
    expect([kindsIn(text), lacks, parseBackup(text).lacks]).toEqual([["level"], ["collections", "pictures"], lacks]);
    expect(tab.database.isReachable.value).toBe(false);
    device.faultAt = () => undefined;
    expect([(await done(makeBackup(tab))).lacks, tab.database.isReachable.value]).toEqual([[], true]);
  });

  it("keeps the collections that were seen, takes a new one, and stores that later", async () => {
    const [done, { device, tab }] = [useQuickTime(), await furnished()];
    device.faultAt = (step) => step === "transaction" && fault;
    expect(await done(tab.collections.add(fileOf(2)))).toMatchObject({ isNew: true, isSaved: false });
    expect([tab.collections.known.value.records.size, tab.collections.hasUnsaved.value]).toEqual([2, true]);
    device.faultAt = () => undefined;
    await done(tab.collections.fetch());
    const { records } = await done(device.openTab().collections.fetch());
    expect([records.size, tab.collections.hasUnsaved.value]).toEqual([2, false]);
  });
});

it("an open tab does not block a page that deletes the database", async () => {
  const { device, tab } = await furnished();
  const request = device.factory.deleteDatabase("calcsnap");
  expect((await new Promise((end) => Object.assign(request, { onsuccess: end, onblocked: end }))).type).toBe("success");
  expect((await tab.collections.add(fileOf(2))).isSaved).toBe(true);
});

it.each(["full", "full as in WebKit"])("a database that is %s gives up a picture for a collection", async (fault) => {
  const { device, tab } = await furnished();
  let puts = 0;
  device.faultAt = (step) => step === "put" && puts++ === 0 && fault;
  expect((await tab.collections.add(fileOf(2))).isSaved).toBe(true);
  expect(kindsIn(await backupOf(device.openTab()))).toEqual(["level", "collection", "collection"]);
});

it("a picture is stored where no Blob can be, as in a private window of WebKit", async () => {
  const device = newDevice();
  device.faultAt = (step, value) =>
    step === "put" && Object.values(value.data).some((part) => part instanceof Blob) && "fail";
  expect(await device.openTab().pictures.save("photo", PICTURE)).toBe(true);
  expect([...new Uint8Array((await device.openTab().pictures.load("photo")).content)]).toEqual([1, 2, 3]);
});

it("a backup names small records that cannot be reached, or are damaged", async () => {
  const { device, tab } = await furnished();
  device.items["calcsnap.level-3.torn"] = '{"version":4,"data":{"puz';
  expect((await makeBackup(tab)).lacks).toEqual(["damaged"]);
  device.faultAt = (step) => step === "read" && "fail";
  expect((await makeBackup(tab)).lacks).toEqual(["levels"]);
});

describe("many levels from pictures", () => {
  /** With all the digits that the reader gives its numbers. */
  function backupWith(count) {
    const records = Array.from({ length: count }, (_, start) => {
      const { draft, evidence, game } = readingOf({ ...LEVEL_199, start });
      for (const found of Object.values(evidence)) {
        const box = { left: 1 / 7, top: 2 / 7, right: 3 / 7, bottom: 4 / 7 };
        Object.assign(found, { confidence: 6 / 7, box, paint: found.value ? "orange" : undefined });
      }
      const data = newRecord(draft, Date.now(), { draft, evidence, game, picture: "my4tuu5jgc2t9t" });
      return { kind: "level", id: `my4tuu5jgc${start}`, version: 3, data };
    });
    return JSON.stringify({ calcsnapBackup: 1, records });
  }

  it("fit, 2,000 of them, with one write each", async () => {
    const device = newDevice();
    expect(await restore(device.openTab(), backupWith(2000))).toEqual({ fresh: 2000, unsaved: 0 });
    expect([device.openTab().levels.all().length, device.writes]).toEqual([2000, 2000]);
  });

  it("that do not all fit are counted truly, and cost one write each", async () => {
    const device = Object.assign(newDevice(), { quota: 100_000 });
    const tab = device.openTab();
    const { fresh, unsaved } = await restore(tab, backupWith(200));
    expect([fresh, fresh + unsaved, unsaved > 100]).toEqual([device.openTab().levels.all().length, 200, true]);
    expect([device.writes, tab.levels.all().length]).toEqual([200, 200]);
  });

  it("keep a doubt that lies just below the limit", () => {
    const { levels } = newDevice().openTab();
    const reading = readingOf(LEVEL_199);
    reading.evidence.start.confidence = 0.4999;
    addSighting(levels, sightingOf(reading), undefined);
    expect(openDoubts(levels.find(draftOf(LEVEL_199)).record)).toEqual(["start"]);
  });
});
