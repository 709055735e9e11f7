import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { withHints } from "../support/screens.ts";

const visit = useApp();
const LINK_155 = "#/level?start=9&goals=3001&moves=9&keys=,39=>93,,,/3,Store,,,31=>00";
const LINK_184 = "#/level?start=54&goals=49,11&moves=3&keys=,Lock,,,Sort>,,,/5";
const SPOILERS = /\b(307|503|350)\b/;

describe("the whole answer", () => {
  it("has all nine presses of level 155 in view in split screen, to tick off", async () => {
    const { page, see, click, headline } = await visit(LINK_155, { viewport: { width: 390, height: 400 } });
    await see("Solved in 9 moves");
    const presses = await page.locator(".tape button").all();
    const dock = await page.locator(".dock").boundingBox();
    const last = await presses[8].boundingBox();
    expect([presses.length, last.y + last.height <= dock.y]).toEqual([9, true]);

    await click(presses[0]);
    expect(await headline()).toBe("Press /3");
    expect(await page.locator(".tape [aria-current]").textContent()).toContain("/3");
    expect(await page.locator(".cell.lit .order").getAttribute("data-order")).toBe("2 8");
    await see("Store 9");
    await click(presses[0]);
    await see("Solved in 9 moves");
    await click(presses[8]);
    await see("You won!");
  });

  it("keeps the screen awake only while a level is open", async () => {
    const before = ({ page }) =>
      page.addInitScript(() => {
        window.locks = 0;
        if (navigator.wakeLock)
          navigator.wakeLock.request = async () => window.locks++ >= 0 && { release: () => window.locks-- };
      });
    const { page, tap } = await visit(LINK_199, { before });
    await expect.poll(() => page.evaluate("locks")).toBe(1);
    await tap("Home");
    await expect.poll(() => page.evaluate("locks")).toBe(0);
  });

  it("says which digit to pick, with its sign", async () => {
    const { tape } = await visit("#/level?start=-517&goals=-5140&moves=2&keys=Insert3,Round");
    await expect.poll(tape).toEqual(["Insert3 before the 7 -51_7 -5137", "Round on the 3, to whole tens -5137 -5140"]);
  });

  it("shows how each goal stands, and keeps each one's presses", async () => {
    const { page, choose, click, key, tap, see, headline } = await visit(LINK_184);
    await click(page.locator(".tape button").last());
    await choose(/^11/);
    await key("Sort>");
    await tap("More", "Explore", "Back to the level");
    await page.reload();
    await see("2 left");
    expect(await page.locator(".choice label").allTextContents()).toEqual(["49 ✓ won", "11 2 left"]);
    await choose(/^49/);
    expect(await headline()).toBe("You won!");
  });
});

describe("one hint at a time", () => {
  it("is chosen on the first screen, and the button in view gives one press", async () => {
    const { page, choose, pick, tap, see, button, tape, headline } = await visit("", {
      viewport: { width: 360, height: 600 },
    });
    await choose("One hint at a time");
    await pick(picture199());
    await see("It can be won in 6 moves");
    expect(await page.locator("body").innerHTML()).not.toMatch(/data-order="\d/);
    expect(await page.locator("body").textContent()).not.toMatch(SPOILERS);
    const { y, height } = await button("Show a hint").boundingBox();
    expect(y + height).toBeLessThanOrEqual(600);

    await tap("Show a hint");
    await page.reload();
    for (const [count, label] of ["7", "7", "3=>5", "Inv10", "Shift>", "7"].entries()) {
      await expect.poll(headline).toBe(`Press ${label}`);
      expect(await tape()).toHaveLength(count + 1);
      expect(await page.locator(".cell.lit").textContent()).toBe(label);
      await tap("Next hint");
    }
    await see("You won!");
    await pick(picture199());
    await see("It can be won in 6 moves");
  });

  it("is obeyed by other solutions, sharing and the explorer", async () => {
    const player = await visit(LINK_199, { permissions: ["clipboard-read", "clipboard-write"] });
    const { page, tap, see, type, tape } = player;
    await withHints(player);
    await tap("More", "Other solutions");
    await see("5 solutions");
    expect(await page.locator("dialog .key-cap").count()).toBe(0);
    await tap("Close", "More", "Share", "Copy the level");
    await see("Level copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).not.toMatch(SPOILERS);
    await tap("More", "Explore");
    await type("Find a number", "3507");
    await see("3507 takes 6 moves");
    expect([await tape(), await page.getByRole("radio", { name: "Graph" }).count()]).toEqual([[], 0]);
    await tap("Give them away");
    await expect.poll(tape).toHaveLength(6);
  });

  it("tells whether the player's own presses can still win, and what went wrong only when asked", async () => {
    const player = await visit("#/level?start=54&goals=49&moves=3&keys=Lock,Sort>,/5");
    const { page, key, tap, see, headline } = player;
    await withHints(player);
    await key("Sort>");
    await expect.poll(headline).toBe("Still winnable");
    await key("Lock");
    await tap(/on the 5/);
    await expect.poll(headline).toBe("Not winnable now: press CLR");
    expect(await page.getByText("wrong turn").count()).toBe(0);
    await tap("Show a hint");
    await see("Step 2, Lock on the 5, was the wrong turn");
    await tap("Take back");
    await key("Lock");
    await tap(/on the 4/);
    await key("/5");
    await see("You won!");
  });

  it("holds Store on a long press", async () => {
    const player = await visit("#/level?start=1&goals=111&moves=3&keys=Store");
    await withHints(player);
    await player.page.locator(".keypad button").first().click({ delay: 700 });
    await player.button("Store 1").waitFor();
    await player.see("Moves: 2");
  });
});

describe("halfway through a level", () => {
  const later = (start, moves) => draw({ ...LEVEL_199, start, moves }, { cells: [1, 4, 5, 8] });
  const rows = (page) => page.locator(".level-summary small").allTextContents();

  it("a second picture says what to press, or which press lost it", async () => {
    const { page, pick, see, tap, tape } = await visit(LINK_199);
    await pick(later(307, 4));
    await see("Still winnable: press 3=>5");
    await pick(later(3077, 3));
    await see("Not winnable now: press CLR");
    await see("Step 3, 7, was the wrong turn");
    expect(await tape()).toHaveLength(6);
    await tap("Home");
    expect(await rows(page)).toEqual(["Start 3002 · goal 3507 · 6 moves"]);
  });

  it("a position that is typed in leaves the level as it is", async () => {
    const { page, see, tap } = await visit(LINK_199);
    await tap("Edit", "3", "0", "7", "moves: 6", "4", "Solve");
    await see("Still winnable: press 3=>5");
    await tap("Home");
    expect(await rows(page)).toEqual(["Start 3002 · goal 3507 · 6 moves"]);
  });
});
