import { expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { playerOn } from "../support/player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";

const visit = useApp();
const recent = (page) => () => page.locator(".level-summary strong").allTextContents();

it("a half-typed draft survives a reload and a fresh start", async () => {
  const { page, newPage, site, tap } = await visit();
  await tap("Type it in", "7", "7");
  await page.reload();
  await page.getByRole("button", { name: "start: 77" }).waitFor();
  await page.close();

  const fresh = playerOn(await newPage());
  await fresh.page.goto(site.url);
  await fresh.tap(/Start 77/);
  expect(await fresh.page.getByRole("button", { name: "start: 77" }).count()).toBe(1);
});

it("a level is kept with its picture, to reopen, delete and get back", async () => {
  const { page, pick, see, tap } = await visit();
  await pick(picture199());
  await see("Solved in 6 moves");
  await tap("Home");
  await page.reload();
  await tap("Delete Level 199");
  await expect.poll(recent(page)).toEqual([]);
  await tap("Undo");
  await tap(/^Level 199/);
  await page.locator(".snapshot img").waitFor();
});

it("back and forward move between levels and screens", async () => {
  const { page, site, see, tap } = await visit(LINK_199);
  await see("Solved in 6 moves");
  await page.goto(`${site.url}#/level?start=0&goals=8&moves=3&keys=+2,+3`);
  await see("Solved in 3 moves");
  await tap("More", "Explore");
  await see("numbers within 3 moves");
  await page.goBack();
  await see("Solved in 3 moves");
  await page.goBack();
  await see("Solved in 6 moves");
  await page.goForward();
  await see("Solved in 3 moves");
  await tap("Home");
  await expect.poll(recent(page)).toEqual(["Goal 8", "Level 199"]);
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
  await other.see("Solved in 6 moves");
});

it("two tabs that edit one level both keep their work", async () => {
  const first = await visit(LINK_199);
  await first.see("Solved in 6 moves");
  const second = playerOn(await first.newPage());
  await second.page.goto(first.site.url + LINK_199);
  await second.see("Solved in 6 moves");
  for (const [player, goal] of [
    [first, "11"],
    [second, "22"],
  ]) {
    await player.page.bringToFront();
    await player.tap("Edit", "goal: 3507", ...goal);
  }
  await second.tap("Home");
  await expect
    .poll(() => second.page.locator(".level-summary small").allTextContents())
    .toEqual(["Start 3002 · goal 22 · 6 moves", "Start 3002 · goal 11 · 6 moves"]);
});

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

it("stored levels open beside damaged and newer records, which are left alone", async () => {
  const { page, see, tap } = await visit();
  const records = {
    "calcsnap.level.a": JSON.stringify(VERSION_1),
    "calcsnap.level.b": JSON.stringify({
      version: 1,
      data: { draft: { start: "5", goals: 7, cells: [] }, evidence: 3 },
    }),
    "calcsnap.level.c": '{"version":1,"data":{"dra',
    "calcsnap.level.d": JSON.stringify({ ...VERSION_1, version: 99 }),
    "calcsnap.setting.hints": "null",
  };
  await page.evaluate((records) => Object.assign(localStorage, records) && null, records);
  await page.reload();
  await expect.poll(recent(page)).toEqual(["Level 2", "Goal ?"]);
  await tap(/^Level 2/);
  await see("Solved in 3 moves");
  await see("Check against the picture");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({
    ...records,
    "calcsnap.done.persist": expect.any(String),
    "calcsnap.level.a": expect.stringContaining('"version":2'),
  });
});

it.skipIf(!hasShared)("all that the first release stored opens whole", async () => {
  const { page, site, see, tap, tape, headline } = await visit();
  await page.evaluate(
    (records) => Object.assign(localStorage, records) && null,
    sharedJson("released/storage-ee108c8.json"),
  );
  await page.reload();
  expect(await page.getByRole("radio", { name: "One hint at a time" }).isChecked()).toBe(true);
  await tap("All my levels");
  await expect.poll(recent(page)).toEqual(["Level 24", "Level 155", "Level 199", "Goal 49, MATH", "Goal ?"]);
  expect(await page.locator("img.thumbnail").count()).toBe(1);

  await tap(/^Level 155/);
  await expect.poll(headline).toMatch(/winnable/);
  expect(await tape()).toEqual(["Hold Store 9"]);
  expect(page.url()).toContain("stored=12&free=1");
  await tap("My levels", /^Level 24/, "Enlarge what was read", "Close", "My levels", /Start 7741/);
  await page.locator(".typing").waitFor();
  await page.goto(`${site.url}#/advent`);
  await see("Day 2");
  expect(await page.locator("body").textContent()).toContain("My EXIT 2020");
});

it("undo and redo last through a reload, and what was read can be had back", async () => {
  const { page, pick, tap, see } = await visit();
  await pick(picture199());
  await tap("Edit", "moves: 6", "7");
  await page.reload();
  await tap("Edit", "Undo");
  await expect.poll(() => page.url()).toContain("moves=6");
  await tap("Redo", "Solve");
  await see("was read as 6, and is now 7");
  await tap("Back to what was read");
  await expect.poll(() => page.url()).toContain("moves=6");
});

it("a deleted level stays deleted through Back and a reload", async () => {
  const { page, see, tap } = await visit(LINK_199);
  await tap("Home", "Delete Level 199");
  await page.reload();
  await page.goBack();
  await see("no longer in your history");
  await page.reload();
  await see("Stuck on a level?");
  expect(await recent(page)()).toEqual([]);
});

it("one level has one row, however it comes in", async () => {
  const { page, pick, see, tap } = await visit(LINK_199);
  for (const file of [picture199(), picture199(), JSON.stringify(LEVEL_199)]) {
    await tap("Home");
    await pick(file);
    await see("Solved in 6 moves");
  }
  await tap("Home");
  expect(await recent(page)()).toEqual(["Level 199"]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("level")).length)).toBe(1);
});

it("a blank draft is still blank after a reload", async () => {
  const { page, tap } = await visit();
  await tap("Type it in");
  await page.reload();
  await page.locator(".typing").waitFor();
  expect(await page.locator(".toast").count()).toBe(0);
});

it("full storage stops nothing, and wipes nothing", async () => {
  const { page, pick, see, tap } = await visit("#/level?start=0&goals=8&moves=3&keys=+2,+3");
  await see("Solved in 3 moves");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await pick(picture199());
  await see("Solved in 6 moves");
  await see("Storage is full or blocked");
  await tap("Home");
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
  const { pick, see, tap, tape } = await visit("", { before });
  await pick(picture199());
  await expect.poll(tape).toHaveLength(6);
  await tap("Edit", "moves: 6", "7", "Solve");
  await see("Moves: 7");
});
