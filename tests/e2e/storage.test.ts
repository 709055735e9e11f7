import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { pictureIsKept, playerOn, storedLevels } from "../support/player.ts";

const visit = useApp();
const recent = (page) => () => page.locator(".level-summary strong").allTextContents();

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
