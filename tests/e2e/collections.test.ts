import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { calendarData } from "../../src/advent/calendar-file.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { parseLevels } from "../../src/calculator/notation/level-file.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { give, pictureIsKept, storedLevels } from "../support/player.ts";
import { withFinger } from "../support/screens.ts";

const visit = useApp();
const LEVELS = [
  { level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] },
  { level: 20, start: 1, goals: [9], moves: 2, buttons: ["x3"] },
  LEVEL_199,
];
const rows = (page) => () => page.locator(".level-summary strong").allTextContents();
const saved = async ({ page, tap }, name) =>
  readFileSync(await (await Promise.all([page.waitForEvent("download"), tap(name)]))[0].path());

async function withCollection(name = "Stuck.json") {
  const player = await visit();
  await give(player.page, [name, JSON.stringify(LEVELS)]);
  await player.see("among 3 levels");
  return player;
}

it("a file is kept under its name; a number opens a level, and previous and next move on, through a reload", async () => {
  const { page, tap, type, see, click } = await withCollection();
  await tap("Home");
  await page.reload();
  await tap("More");
  await click(page.getByRole("link", { name: /^Stuck/ }));
  await type("Find a level", "2");
  expect(await rows(page)()).toEqual(["Level 2", "Level 20"]);
  await page.keyboard.press("Enter");
  await see("To win in 3 moves");
  expect(await page.getByRole("button", { name: "Previous" }).isDisabled()).toBe(true);
  await tap("Next level");
  await see("To win in 2 moves");
  expect(await storedLevels(page)).toEqual([]);
  await page.reload();
  await tap("Next level");
  await see("To win in 6 moves");
  await page.goBack();
  await expect.poll(rows(page)).toEqual(["Level 2", "Level 20"]);
});

it("a collection is renamed, exported, deleted and had back, and is not kept twice", async () => {
  const player = await withCollection();
  const { page, tap, type, see } = player;
  await tap("More");
  expect(parseLevels(String(await saved(player, "Level file")))).toEqual(LEVELS);
  await type("Name", "Evening");
  await tap("Done", "More", "Delete");
  await tap("More");
  await see("More puzzles");
  expect(await page.getByRole("link", { name: /^Evening/ }).count()).toBe(0);
  await tap("Undo");
  await page.getByRole("link", { name: /^Evening/ }).waitFor();
  await tap("Close");
  await give(page, ["Again.json", JSON.stringify(LEVELS)]);
  await see("among 3 levels");
  expect(await page.locator("h1").textContent()).toBe("Evening");
});

it("a restore does not copy a collection that has been renamed since", async () => {
  const player = await withCollection();
  const { page, tap, type, see, pick, click } = player;
  await tap("Home", "More");
  const backup = await saved(player, "Save a backup");
  await click(page.getByRole("link", { name: /^Stuck/ }));
  await see("among 3 levels");
  await tap("More");
  await type("Name", "Evening");
  await tap("Done", "Home");
  await pick(backup);
  await see("were here already");
  await tap("More");
  await expect.poll(() => page.getByRole("link", { name: /3 levels/ }).allTextContents()).toEqual(["Evening 3 levels"]);
});

it("a file that has changed shows its own name and its own errors", async () => {
  const { page, see, tap } = await visit();
  await give(page, ["Old.txt", "0 3 8 +2 +3\n0 2 2 +1\n1 2 3 Revrse"]);
  await see("Revrse");
  await tap("Home");
  await give(page, ["New.txt", "0 3 8 +2 +3\n0 2 2 +1\n1 2 3 Mirorr"]);
  await see("Mirorr");
  expect([await page.locator("h1").textContent(), await page.getByText("Revrse").count()]).toEqual(["New", 0]);
});

it("several level files at once become one collection, with each one's errors and warnings", async () => {
  const { page, see } = await visit();
  await give(
    page,
    ["a.txt", "0 3 8 +2 +3"],
    ["b.csv", "start,goal,moves,key 1,key 2\n0,8,3,2,3"],
    ["c.txt", ""],
    ["d.xlsx", "PK\x03\x04"],
  );
  await see("among 2 levels");
  await page.reload();
  for (const text of [/No\. 2 .*may be misread/, /c\.txt”: .*empty/, /d\.xlsx”: .*CSV/]) await see(text);
  expect(await page.locator("h1").textContent()).toBe("a, b");
});

it("tables in a spreadsheet's encodings are read", async () => {
  const { page, see } = await visit();
  const table = (goal) => `Start;Ziel;Züge;Tasten\n0;${goal};3;+2, ×3`;
  await give(
    page,
    ["a.csv", Buffer.from(table(8), "latin1")],
    ["b.csv", Buffer.from(table(18), "utf16le")],
    ["c.csv", Buffer.from(table(12))],
  );
  await see("among 3 levels");
});

it("a walkthrough is one page that loads nothing, with its answers folded and its name as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const player = await withCollection(`${name}.json`);
  await player.tap("More");
  const html = String(await saved(player, "Walkthrough as a web page"));
  expect(String(await saved(player, "Walkthrough as Markdown"))).not.toContain("<img");
  const page = await player.newPage();
  await page.setContent(html);
  expect(await page.locator("h1").textContent()).toBe(name);
  expect(await page.locator("[src], [href], script, details[open]").count()).toBe(0);
  expect(await page.locator("details").first().locator("li").allTextContents()).toEqual([
    "+2  → 2",
    "+3  → 5",
    "+3  → 8",
  ]);
  expect(
    await page
      .locator("kbd", { hasText: "Inv10" })
      .first()
      .evaluate((key) => getComputedStyle(key).backgroundColor),
  ).toBe("rgb(200, 80, 10)");
});

it("while typing, a known level is offered by its start and goal", async () => {
  const { page, tap, see } = await withCollection();
  await tap("Home", "Type it in", "1", "Next", "9", /^Level 20/);
  await see("To win in 2 moves");
  await tap("Home");
  expect(await rows(page)()).toEqual(["Level 20"]);
});

it("a known level is offered as the correction of a picture's doubts", async () => {
  const { page, tap, see, pick } = await withCollection();
  await tap("Home");
  await pick(withFinger());
  await tap("Shift>, as in Level 199 of Stuck");
  await see("To win in 6 moves");
  expect(await page.locator(".caution").count()).toBe(0);
});

it("several pictures are read at once, and their walkthrough names what is in doubt or was not read", async () => {
  const player = await visit();
  const { page, see, tap } = player;
  const won = await draw(LEVEL_199, { screen: "won" });
  await give(
    page,
    ["a.png", await draw(LEVELS[0])],
    ["b.png", won],
    ["c.png", await withFinger()],
    ["d.png", "rubbish"],
  );
  await see(/Picture \d of 4/);
  await see("“b.png”: This level is already won");
  await page.reload();
  await expect.poll(rows(page)).toEqual(["Level 2", "Level 199"]);
  await see("may be misread");
  await tap("More");
  expect(String(await saved(player, "Walkthrough as Markdown"))).toMatch(
    /Level 2.*Solved in 3.*Level 199.*> The key.*may be misread.*d\.png/s,
  );
  await tap("Close", "Delete Level 2");
  await expect.poll(rows(page)).toEqual(["Level 199"]);
});

it("one answer is saved as a picture, but not with hints only", async () => {
  const player = await visit(LINK_199);
  await player.tap("More", "Share");
  expect(await sharp(await saved(player, "The answer as a picture")).metadata()).toMatchObject({
    format: "png",
    width: 720,
  });
  await player.tap("More");
  await player.choose("One hint at a time");
  await player.tap("Share");
  expect(await player.button("The answer as a picture").count()).toBe(0);
});

it("a calendar is called a calendar, and can be opened as one", async () => {
  const { pick, see, tap } = await visit();
  await pick(JSON.stringify(calendarData(EXIT_2020)));
  await see("This is an EXIT calendar");
  await tap("Open the calendar");
  await see("Day 1");
});

it("the player's own levels are a collection too", async () => {
  const { page, pick, see, tap } = await visit("#/level?start=0&goals=8&moves=3&keys=+2,+3&level=2");
  await pick(picture199());
  await see("To win in 6 moves");
  await tap("Home", "All my levels", /^Level 2 /, "Next level");
  await pictureIsKept(page);
});

it("an unclear key is asked about with its level, and one answer can serve the whole file", async () => {
  const { page, tap, see, pick } = await visit();
  const file = "Level,Start,Goal,Moves,Key 1,Key 2\n2,0,8,3,2,3\n3,0,12,3,4,x4\n9,1,12,1,2,x3";
  await pick(file);
  await see("may be misread");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("More", "Walkthrough as Markdown")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/Level 3[^#]*The key 4, which appends, may be \+4/);

  await page.reload();
  await tap(/^Level 2 /);
  await page.reload();
  await see("A spreadsheet may have dropped its plus");
  await tap("+2", "+3");
  await see("To win in 3 moves");
  await see("2 more things in this file are unclear");
  await tap("Same answer for all", "Next level");
  await see("Level 3");
  await see("To win in 3 moves");
  await pick(file);
  await see("3 levels");
  expect(await page.getByText("may be misread").count()).toBe(0);
});

it("a backup that is chosen along with other files is restored", async () => {
  const first = await visit("#/level?start=0&goals=77&moves=2&keys=7");
  const [download] = await Promise.all([
    first.page.waitForEvent("download"),
    first.tap("Home", "More", "Save a backup"),
  ]);
  const { page, see, tap } = await visit();
  await give(page, ["backup.json", readFileSync(await download.path())], ["a.txt", "0 3 8 +2 +3\n0 2 2 +1"]);
  await see("2 levels");
  expect(await page.getByText("could not be read").count()).toBe(0);
  await tap("Home");
  await see("Goal 77");
});
