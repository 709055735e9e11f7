import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { backUp, fileFor, pictureIsKept } from "../support/player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const visit = useApp();
const LEVEL_2 = "#/level?start=0&goals=8&moves=3&keys=+2,+3&level=2";

async function stored(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes(".done.")));
  return Object.fromEntries(entries.map(([key, text]) => [key, JSON.parse(text)]));
}

async function restore({ page, tap }, text) {
  await tap("More");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Restore a backup")]);
  await chooser.setFiles(fileFor(page, "backup.json", text, "application/json"));
}

let backup199: Promise<string> | undefined;

/** Several tests need it, and reading the picture is most of their time. */
function backupOf199() {
  backup199 ??= newBackupOf199();
  return backup199;
}

async function newBackupOf199() {
  const player = await visit();
  await player.pick(picture199());
  await pictureIsKept(player.page);
  await player.tap("Home");
  await player.choose("One hint at a time");
  return backUp(player);
}

it.skipIf(!hasShared)("levels, pictures, collections, calendars and settings reach another device whole", async () => {
  const [old, fresh] = [await visit(), await visit()];
  const records = sharedJson("released/storage-2a7358d.json");
  await old.page.evaluate((records) => Object.assign(localStorage, records) && null, records);
  await old.page.reload();
  const backup = await backUp(old);
  await restore(fresh, backup);
  await fresh.see("Restored");
  expect(JSON.parse(backup).records).toHaveLength(13);
  expect(JSON.parse(await backUp(fresh))).toEqual(JSON.parse(backup));
});

it("a restore keeps the presses and the picture of the copy that was opened earlier, and a streak", async () => {
  const old = await visit();
  await old.pick(picture199());
  await pictureIsKept(old.page);
  await old.tick(2);
  await old.tap("Home");
  const backup = JSON.parse(await backUp(old));
  backup.records.push({ kind: "setting", id: "score.daily", version: 1, data: { streak: 12, best: 30 } });

  const player = await visit("#/24");
  await player.choose("Daily");
  await player.page.goto(player.site.url + LINK_199);
  await player.tap("Home");
  await restore(player, JSON.stringify(backup));
  await player.see("progress has been joined");
  await player.tap(/^Level 199/);
  await player.see("Press 3=>5");
  await pictureIsKept(player.page);
  await player.page.goto(`${player.site.url}#/24`);
  await player.see("Streak 12");
});

it("restoring merges, takes effect at once, and adds nothing the second time", async () => {
  const backup = await backupOf199();
  const player = await visit(LEVEL_2);
  const { page, see, tap } = player;
  await tap("Home");
  await restore(player, backup);
  await see("One level, collection or calendar is new");
  expect(await page.getByRole("radio", { name: "One hint at a time" }).isChecked()).toBe(true);
  const once = await stored(page);
  await restore(player, backup);
  await see("Its levels were here already");
  expect(await stored(page)).toEqual(once);
  await tap("All my levels");
  await expect.poll(() => page.locator(".level-summary strong").allTextContents()).toEqual(["Level 2", "Level 199"]);
});

it("presses that differ from the backup's give way to the newer, with Undo", async () => {
  const [old, player] = [await visit(LINK_199), await visit(LINK_199)];
  await player.tick(3);
  await player.tap("Home");
  await old.see("To win in");
  await old.page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("level"));
    const record = JSON.parse(localStorage[key]);
    const path = { presses: [{ button: "Inv10", place: 0, hold: false }] };
    record.data.attempt.progress[3507] = { path, hints: [], changedAt: Date.now() };
    localStorage[key] = JSON.stringify(record);
  });
  await old.tap("Home");
  await restore(player, await backUp(old));
  await player.see("had two versions. The newer one is kept.");
  await player.tap("Undo", /^Level 199/);
  await player.see("Press Inv10");
});

it("a database that is lost is named, in the menu and by the backup, and a reload brings it back", async () => {
  const player = await visit();
  const { page, pick, see, tap } = player;
  await pick("0 3 8 +2 +3\n0 2 2 +1");
  await see("among 2 levels");
  await tap("Home");
  await page.evaluate(() => {
    const lost = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
    [IDBDatabase.prototype.transaction, IDBFactory.prototype.open] = [lost, lost];
  });
  await tap("More");
  await page.getByRole("link", { name: /2 levels/ }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Save a backup")]);
  await see("This backup is not whole. It lacks what could not be read: collections.");
  await see("cannot be reached just now");
  expect(download.suggestedFilename()).toMatch(/-incomplete\.json$/);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).lacks).toEqual(["collections"]);
  await Promise.all([page.waitForEvent("load"), tap("Reload")]);
  expect(JSON.parse(await backUp(player))).not.toHaveProperty("lacks");
});

it("a backup is known as one however it is laid out and opened", async () => {
  const { calcsnapBackup, records } = JSON.parse(await backupOf199());
  const { pick, see } = await visit();
  await pick(JSON.stringify({ records, calcsnapBackup }, null, 2));
  await see("One level, collection or calendar is new");
});

it("a level that has been edited since is kept in both forms", async () => {
  const player = await visit(LEVEL_2);
  await player.tap("Home");
  const backup = await backUp(player);
  await player.page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      localStorage[key] = text.replace('"moves":"3"', '"moves":"4"');
  });
  await restore(player, backup);
  await player.see("Restored");
  await player.tap("All my levels");
  await player.see("among 2 levels");
  const rows = await player.page.locator(".level-summary small").allTextContents();
  expect(rows.sort()).toEqual(["Start 0 · goal 8 · 3 moves", "Start 0 · goal 8 · 4 moves"]);
});

it("a backup that is damaged or too new changes nothing", async () => {
  const backup = await backupOf199();
  const player = await visit(LEVEL_2);
  await player.tap("Home");
  const before = await stored(player.page);
  for (const [text, message] of [
    [backup.slice(0, -40), "damaged or cut off"],
    [backup.replace("data:image/", "javascript:"), "damaged or cut off"],
    [backup.replace('"calcsnapBackup":1', '"calcsnapBackup":2'), "newer Calcsnap"],
  ]) {
    await restore(player, text);
    await player.see(message);
    expect(await stored(player.page)).toEqual(before);
    await player.click(player.page.locator(".toast", { hasText: message }).getByRole("button", { name: "Dismiss" }));
  }
});
