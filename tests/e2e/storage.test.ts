import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { pictureIsKept, playerOn, storedLevels } from "../support/player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const visit = useApp();
const recent = (page) => () => page.locator(".level-summary strong").allTextContents();

/** Runs in the page, whose app has made the database. */
async function putReleased({ localStorage: items, indexedDB: [{ name, stores }] }) {
  Object.assign(localStorage, items);
  const request = indexedDB.open(name);
  await new Promise((onsuccess) => Object.assign(request, { onsuccess }));
  const transaction = request.result.transaction("records", "readwrite");
  for (const [key, { version, data }] of Object.entries(stores.records)) {
    const bytes = data.image && Uint8Array.from(atob(data.image.base64), (sign) => sign.charCodeAt(0));
    const record = bytes ? { ...data, image: new Blob([bytes], { type: data.image.$blob }) } : data;
    transaction.objectStore("records").put({ version, data: record }, key);
  }
  await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
}

it("a half-typed draft survives a reload and a fresh start", async () => {
  const { page, newPage, site, tap } = await visit();
  await tap("Type it in", "7", "7");
  await page.reload();
  await page.getByRole("button", { name: "start: 77" }).waitFor();
  await tap("Next", "8");
  await page.close();

  const fresh = playerOn(await newPage());
  await fresh.page.goto(site.url);
  await fresh.tap(/Start 77/);
  expect(await fresh.page.getByRole("button", { name: "start: 77" }).count()).toBe(1);
});

it("a level is kept with its picture, to reopen, delete and get back", async () => {
  const { page, pick, see, tap } = await visit();
  await pick(picture199());
  await see("To win in 6 moves");
  await pictureIsKept(page);
  await tap("Home");
  await page.reload();
  await tap("All my levels", "Delete Level 199");
  await expect.poll(recent(page)).toEqual([]);
  await tap("Undo");
  await tap(/^Level 199/);
  await pictureIsKept(page);
});

it("back and forward move between levels and screens", async () => {
  const { page, site, see, tap } = await visit(LINK_199);
  await see("To win in 6 moves");
  await page.goto(`${site.url}#/level?start=0&goals=8&moves=3&keys=+2,+3`);
  await see("To win in 3 moves");
  await tap("More", "Explore");
  await see("numbers within 3 moves");
  await page.goBack();
  await see("To win in 3 moves");
  await page.goBack();
  await see("To win in 6 moves");
  await page.goForward();
  await see("To win in 3 moves");
  await tap("Home");
  await expect.poll(recent(page)).toEqual(["Goal 8"]);
});

it("a copied link opens the level, and a copied solution is text", async () => {
  const { page, see, tap } = await visit(LINK_199, { permissions: ["clipboard-read", "clipboard-write"] });
  async function copied(what) {
    await tap("More", "Share");
    await tap(`Copy the ${what}`);
    await see(`${what} copied`);
    return page.evaluate(() => navigator.clipboard.readText());
  }
  expect(await copied("solution")).toMatch(/Solved in 6 moves.*6\. 7 +→ 3507/s);
  const other = await visit(new URL(await copied("link")).hash);
  await other.see("To win in 6 moves");
});

it("a second tab shows the first one's presses, and does not overwrite them", async () => {
  const first = await visit(LINK_199);
  await first.see("To win in 6 moves");
  const second = playerOn(await first.newPage());
  await second.page.goto(first.site.url + LINK_199);
  await second.see("To win in 6 moves");
  await first.page.bringToFront();
  await first.tick(2);
  await second.page.bringToFront();
  await second.see("Press 3=>5");
  await second.tick(3);
  await first.page.reload();
  await first.see("Press Inv10");
  expect(await storedLevels(first.page)).toHaveLength(1);
});

it.skipIf(!hasShared)("all that the first release stored opens whole", async () => {
  const { page, site, see, tap, presses, headline } = await visit();
  await page.evaluate(
    (records) => Object.assign(localStorage, records) && null,
    sharedJson("released/storage-ee108c8.json"),
  );
  await page.reload();
  expect(await page.getByRole("radio", { name: "One hint at a time" }).isChecked()).toBe(true);
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 24", "Level 155", "Level 199", "Goal 49, MATH", "Goal ?"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(1);

  await tap(/^Level 155/);
  await expect.poll(headline).toMatch(/winnable/);
  expect(await presses()).toEqual(["Hold Store 9"]);
  expect(page.url()).toContain("stored=12&free=1");
  await tap("My levels", /^Level 24/, "Edit");
  await page.locator(".pictured img").waitFor();
  await tap("Back", "My levels", /Start 7741/);
  await page.locator(".pad").waitFor();
  await page.goto(`${site.url}#/advent`);
  await see("Day 2");
  expect(await page.locator("body").textContent()).toContain("My EXIT 2020");
});

it.skipIf(!hasShared).each(["storage", "backup"])("the second release's %s opens whole", async (kind) => {
  const { page, site, pick, see, tap, headline } = await visit();
  const released = sharedJson(`released/${kind}-2a7358d.json`);
  if (kind === "storage") await page.evaluate((records) => Object.assign(localStorage, records) && null, released);
  else await pick(JSON.stringify(released)).then(() => see("5 levels, collections or calendars are new"));
  await page.reload();
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 42", "Level 184", "Level 199"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(3);
  const isLarge = (key) => /picture|collection/.test(key);
  expect((await page.evaluate(() => Object.keys(localStorage))).filter(isLarge)).toEqual([]);

  await tap(/^Level 199/);
  await expect.poll(headline).toBe("Press 3=>5");
  await tap("My levels", /^Level 184/);
  await expect.poll(headline).toBe("Press Lock on the 4");
  await tap("My levels", /^Level 42/);
  await see("Goal: read as -13, now 77");
  await tap("Edit", "Undo", "Show the answer");
  await see("To win in 4 moves");
  await page.goto(site.url);
  await tap("More");
  await see("spreadsheet");
  await page.goto(`${site.url}#/advent`);
  await see("My EXIT 2020");
  await page.goto(`${site.url}#/24`);
  await see("Best 0:02");
});

it.skipIf(!hasShared).each(["storage", "backup"])("the third release's %s opens whole", async (kind) => {
  const { page, site, pick, see, tap, headline, choose, setDate } = await visit();
  const released = sharedJson(`released/${kind}-1f6be21.json`);
  if (kind === "storage") await page.evaluate(putReleased, released);
  else await pick(JSON.stringify(released)).then(() => see("8 levels, collections or calendars are new"));
  await setDate("2026-12-27T12:00");
  await page.reload();
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 42", "Level 105", "Level 155", "Level 184", "Level 199"]);
  await expect.poll(() => page.locator("img.thumbnail").count()).toBe(5);
  await tap(/^Level 105/);
  await expect.poll(headline).toBe("You won!");
  await tap("My levels", /^Level 199/);
  await expect.poll(headline).toBe("Press 3=>5");
  await page.goto(site.url);
  await tap("More");
  await expect.poll(() => page.locator('a[href^="#/levels"]').count()).toBe(2);
  await page.goto(`${site.url}#/advent`);
  await see("My EXIT 2020");
  await page.goto(`${site.url}#/24`);
  await choose("Daily");
  await see("Streak 1 · Best 0:02");
});

it("a level of a file that two tabs have opened is one record", async () => {
  const first = await visit();
  await first.pick(JSON.stringify([LEVEL_199, { ...LEVEL_199, level: 200, moves: 7 }]));
  await first.see("among 2 levels");
  const second = playerOn(await first.newPage());
  await second.page.goto(first.page.url());
  await second.tap(/^Level 199/);
  await first.page.bringToFront();
  await first.tap(/^Level 199/);
  await first.tick(3);
  await second.page.bringToFront();
  await second.see("Press Inv10");
  await second.tick(4);
  await first.page.reload();
  await first.see("Press Shift>");
  expect(await storedLevels(first.page)).toHaveLength(1);
});

it("a full database gives up its oldest picture for a collection", async () => {
  const { page, pick, see, tap } = await visit();
  await pick(picture199());
  await pictureIsKept(page);
  await page.evaluate(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await pick("0 3 8 +2 +3\n0 2 2 +1");
  await see("among 2 levels");
  await page.reload();
  await see("among 2 levels");
  await tap("Home");
  await page.locator(".sketch").waitFor();
  expect([await recent(page)(), await page.locator("img.thumbnail").count()]).toEqual([["Level 199"], 0]);
});

it("undo and redo last through a reload, and what was read can be had back", async () => {
  const { page, pick, tap, see } = await visit();
  await pick(picture199());
  await tap("Edit", "moves: 6", "7");
  await page.reload();
  await tap("Edit", "Undo");
  await expect.poll(() => page.url()).toContain("moves=6");
  await tap("Redo", "Show the answer");
  await see("Moves: read as 6, now 7");
  await tap("Back to what was read");
  await expect.poll(() => page.url()).toContain("moves=6");
});

it("a deleted level stays deleted through Back and a reload", async () => {
  const { page, see, tap } = await visit(LINK_199);
  await tap("Home", "All my levels", "Delete Level 199");
  await page.reload();
  await page.evaluate("history.go(-2)");
  await see("no longer among your levels");
  await page.reload();
  await see("Stuck on a level?");
  expect(await recent(page)()).toEqual([]);
});

it("one level has one row, however it comes in", async () => {
  const { page, pick, see, tap } = await visit(LINK_199);
  for (const file of [picture199(), picture199(), JSON.stringify(LEVEL_199)]) {
    await tap("Home");
    await pick(file);
    await see("To win in 6 moves");
  }
  await tap("Home");
  expect(await recent(page)()).toEqual(["Level 199"]);
  expect(await storedLevels(page)).toHaveLength(1);
});

it("a blank draft is still blank after a reload", async () => {
  const { page, tap } = await visit();
  await tap("Type it in");
  await page.reload();
  await page.locator(".pad").waitFor();
  expect(await page.locator(".toast").count()).toBe(0);
});

it("full storage stops nothing, and wipes nothing", async () => {
  const { page, pick, see, tap } = await visit("#/level?start=0&goals=8&moves=3&keys=+2,+3");
  await see("To win in 3 moves");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await pick(picture199());
  await see("To win in 6 moves");
  await see("Storage is full or blocked");
  await tap("Home", "More");
  const [backup] = await Promise.all([page.waitForEvent("download"), tap("Save a backup")]);
  expect(readFileSync(await backup.path(), "utf8")).toMatch(/"goals":\["8"\].*"goals":\["3507"\]/);
  await page.reload();
  await expect.poll(recent(page)).toEqual(["Goal 8"]);
});

it("blocked storage stops nothing", async () => {
  const before = ({ page }) =>
    page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
  const { pick, see, tap, presses } = await visit("", { before });
  await pick(picture199());
  await expect.poll(presses).toHaveLength(6);
  await tap("Edit", "moves: 6", "7", "Done", "Show the answer");
  await see("read as 6, now 7");
});
