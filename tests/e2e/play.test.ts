import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_2, LEVEL_199 } from "../support/levels.ts";
import { pictureIsKept } from "../support/player.ts";
import { withHints } from "../support/screens.ts";

const visit = useApp();
const LINK_155 = "#/level?start=9&goals=3001&moves=9&keys=,39=>93,,,/3,Store,,,31=>00";
const LINK_184 = "#/level?start=54&goals=49,11&moves=3&keys=,Lock,,,Sort>,,,/5";
const SPOILERS = /\b(307|503|350)\b/;

describe("the whole answer", () => {
  it("has all nine presses of level 155 in view in split screen, to tick off", async () => {
    const { page, see, tick, headline, marks } = await visit(LINK_155, { viewport: { width: 390, height: 400 } });
    await see("To win in 9 moves");
    expect(await marks()).toEqual(["39=>93: 4, 7", "/3: 2, 8", "Store: 1 hold, 3, 5 hold, 6", "31=>00: 9"]);
    const [dock, keypad] = await Promise.all([".dock", ".keypad"].map((name) => page.locator(name).boundingBox()));
    expect(keypad.y + keypad.height).toBeLessThanOrEqual(dock.y);

    await tick(1);
    await expect.poll(headline).toBe("Press /3");
    expect(await page.locator(".timeline [aria-current]").textContent()).toContain("/3");
    await tick(1);
    await see("To win in 9 moves");
    await tick(9);
    await see("You won!");
    expect(await page.locator(".dock :disabled").count()).toBe(0);
  });

  it("is played on the picture, where quick taps all count and nothing moves", async () => {
    const { page, pick, key, see, marks, headline } = await visit("", { viewport: { width: 360, height: 640 } });
    await pick(picture199());
    await pictureIsKept(page);
    const places = () => Promise.all([".keypad", ".dock"].map((name) => page.locator(name).boundingBox()));
    const before = await places();
    await page.locator('.cell[aria-label^="7"]').evaluate((cell) => [cell.click(), cell.click()]);
    await expect.poll(marks).toEqual(["7: 6", "3=>5: 3", "Inv10: 4", "Shift>: 5"]);
    expect(await page.locator(".mark.is-next").allTextContents()).toEqual(["3"]);
    await key("7");
    await expect.poll(headline).toBe("Not winnable now: press CLR");
    expect([await marks(), await places()]).toEqual([expect.arrayContaining(["7: 1, 2, 6", "CLR: first"]), before]);
    await key("CLR");
    await see("To win in 6 moves");
  });

  it("is a secret for whoever opens a challenge, in that level alone", async () => {
    const { page, site, tap, see, marks } = await visit(LINK_199, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await tap("More", "Share", "Copy a challenge");
    await see("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const friend = await visit(link.slice(site.url.length));
    await friend.page.reload();
    await friend.see("It can be won in 6 moves");
    expect([await friend.marks(), (await marks()).length]).toEqual([[], 4]);
    await friend.page.goto(friend.site.url + LINK_155);
    await friend.see("To win in 9 moves");
  });

  it("opens a press to show its working, with the portal on the digits", async () => {
    const { page, tap, see } = await visit("#/level?start=25&goals=822&moves=6&keys=Mirror,5,Store,<<&portal=4,2");
    await tap("How press 2, Mirror, works");
    await see("In 255552, the second 5 falls through the portal and comes back as 50, which makes 25552 + 50 = 25602.");
    const figures = page.locator(".timeline .working-lines .digits");
    expect(await figures.allTextContents()).toEqual(["255552", "25602", "2652", "672"]);
    expect(await figures.first().locator(".moved").allTextContents()).toEqual(["5", "5", "2"]);
    expect(await figures.last().locator(".exit").textContent()).toBe("7");
  });

  it("on a desktop lies beside its picture, and the arrow keys step through it", async () => {
    const desktop = { isMobile: false, hasTouch: false, viewport: { width: 1100, height: 700 } };
    const { page, pick, headline } = await visit("", desktop);
    await pick(picture199());
    const [picture, timeline] = await Promise.all(
      [".keypad img", ".timeline"].map((name) => page.locator(name).boundingBox()),
    );
    expect(picture.x + picture.width).toBeLessThan(timeline.x);
    for (const [key, said] of [
      ["Right", "Press 7"],
      ["Right", "Press 3=>5"],
      ["Left", "Press 7"],
    ]) {
      await page.keyboard.press(`Arrow${key}`);
      await expect.poll(headline).toBe(said);
    }
  });

  it("says which digit to pick, with its sign", async () => {
    const { presses } = await visit("#/level?start=-517&goals=-5140&moves=2&keys=Insert3,Round");
    await expect
      .poll(presses)
      .toEqual(["Insert3 before the 7 -51_7 -5137", "Round on the 3, to whole tens -5137 -5140"]);
  });

  it("shows how each goal stands, and keeps each one's presses", async () => {
    const { page, choose, tick, tap, see, headline, presses } = await visit(LINK_184);
    await tick(3);
    await see("Goal 49 is done, and 11 is still open");
    await tap("On to goal 11");
    await expect.poll(presses).toEqual(["Lock on the 5 54 54", "Sort> 55", "/5 11"]);
    await tick(1);
    await tap("More", "Explore", "Back to the level");
    await page.reload();
    await see("2 left");
    expect(await page.locator(".choice label").allTextContents()).toEqual(["Goal 49 ✓ won", "Goal 11 2 left"]);
    await choose(/^Goal 49/);
    await expect.poll(headline).toBe("Goal 49 is done, and 11 is still open");
  });
});

describe("one hint at a time", () => {
  it("is chosen on the first screen, and the button in view climbs from a nudge to the presses", async () => {
    const { page, choose, pick, tap, see, button, marks, headline } = await visit("", {
      viewport: { width: 360, height: 600 },
    });
    await choose("One hint at a time");
    await pick(picture199());
    await see("It can be won in 6 moves");
    await page.getByText("What the keys do").click();
    await see("Turns every 3 in the number into 5.");
    expect(await page.locator("body").textContent()).not.toMatch(SPOILERS);
    const { y, height } = await button("Hint: the last press").boundingBox();
    expect(y + height).toBeLessThanOrEqual(600);

    await tap("Hint: the last press", "Hint: a number on the way");
    await page.reload();
    await see("The last press is 7.");
    await see("After press 3, the display shows 507.");
    await tap("Hint: how often each key");
    await expect.poll(marks).toEqual(["7: 6, 3×", "3=>5: 1×", "Inv10: 1×", "Shift>: 1×"]);
    const dock = await page.locator(".dock").boundingBox();
    for (const [at, label] of ["7", "7", "3=>5", "Inv10", "Shift>", "7"].entries()) {
      await tap("Hint: the next press");
      await expect.poll(() => page.locator(".mark.is-next").allTextContents()).toEqual([String(at + 1)]);
      expect([await headline(), await page.locator(".dock").boundingBox()]).toEqual([`Press ${label}`, dock]);
    }
    await page.keyboard.press("ArrowRight");
    await see("You won!");
    await pick(picture199());
    await see("It can be won in 6 moves");
    expect(await page.locator(".hint").count()).toBe(0);
  });

  it("is obeyed by other solutions, sharing and the explorer", async () => {
    const player = await visit(LINK_199, { permissions: ["clipboard-read", "clipboard-write"] });
    const { page, tap, see, type, presses } = player;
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
    expect([await presses(), await page.getByRole("radio", { name: "Graph" }).count()]).toEqual([[], 0]);
    await tap("Give them away");
    await expect.poll(presses).toHaveLength(6);
  });

  it("tells whether the player's own presses can still win, and what went wrong only when asked", async () => {
    const player = await visit("#/level?start=54&goals=49&moves=3&keys=Lock,Sort>,/5", {
      viewport: { width: 390, height: 720 },
    });
    const { page, key, tap, see, headline } = player;
    await withHints(player);
    await key("Sort>");
    await expect.poll(headline).toBe("Still winnable");
    await key("Lock");
    const { y, height } = await player.button(/on the 5/).boundingBox();
    expect(y + height).toBeLessThanOrEqual(720);
    await tap(/on the 5/);
    await expect.poll(headline).toBe("Not winnable now: press CLEAR");
    expect(await page.getByText("was the wrong turn").count()).toBe(0);
    await tap("Hint: the wrong turn");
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
    await player.see("Store (1)");
    await player.see("Moves: 2");
  });
});

describe("halfway through a level", () => {
  const later = (start, moves) => draw({ ...LEVEL_199, start, moves }, { cells: [1, 4, 5, 8] });
  const rows = (page) => page.locator(".level-summary small").allTextContents();

  it("a second picture says what to press, or which press lost it", async () => {
    const { page, pick, see, tap, presses } = await visit(LINK_199);
    await pick(later(307, 4));
    await see("Still winnable: press 3=>5");
    await pick(later(3077, 3));
    await see("Not winnable now: press CLR");
    await see("Step 3, 7, was the wrong turn");
    expect(await presses()).toHaveLength(6);
    await tap("Home");
    expect(await rows(page)).toEqual(["Start 3002 · goal 3507 · 6 moves"]);
  });

  it("a first picture that is lost leads with CLR, unless a collection has its start", async () => {
    const { page, pick, see, tap, headline, presses } = await visit();
    await pick(later(3077, 3));
    await expect.poll(headline).toBe("Press CLR, then take another picture");
    expect(await page.locator(".dock .primary").textContent()).toBe("Next picture");
    expect(await page.locator("main").textContent()).not.toMatch(/Closest|Allow/);
    await tap("Check the reading", "Show the answer", "Home", "All my levels", "Delete Level 199", "Home");

    await pick(JSON.stringify([LEVEL_199, LEVEL_2]));
    await see("2 levels");
    await tap("Home");
    await pick(later(3077, 3));
    await see("Step 3, 7, was the wrong turn");
    expect(await presses()).toHaveLength(6);
  });

  it("WIN is good news, marks its level, and that can be played again from its link", async () => {
    const { page, site, pick, see, tap, headline, presses } = await visit();
    const won = () => draw(LEVEL_199, { screen: "won" });
    await pick(won());
    await see("Press OK in the game");
    expect(await page.locator(".problem").filter({ hasText: /./ }).count()).toBe(0);
    await pick(picture199());
    await see("To win in 6 moves");
    await pick(won());
    await expect.poll(headline).toBe("You won!");
    await tap("Home");
    expect(await rows(page)).toEqual(["Start 3002 · goal 3507 · 6 moves · ✓ won"]);
    await page.goto(site.url + LINK_199);
    await expect.poll(presses).toHaveLength(6);
    await tap("Play it again");
    await see("To win in 6 moves");
  });

  it("a position that is typed in leaves the level as it is", async () => {
    const { page, see, tap, type } = await visit(LINK_199);
    await tap("Where I am now");
    await type("The number on the game", "308");
    await type("Moves left", "4");
    await tap("Go on from here");
    await see("No presses in this level lead to 308 with 4 moves left");
    await type("The number on the game", "307");
    await tap("Go on from here");
    await see("Still winnable: press 3=>5");
    expect((await page.locator(".headline").boundingBox()).y).toBeGreaterThan(0);
    await tap("Home");
    expect(await rows(page)).toEqual(["Start 3002 · goal 3507 · 6 moves"]);
  });
});
