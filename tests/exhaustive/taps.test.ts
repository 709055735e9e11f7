import { describe, expect, it } from "vitest";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { withFinger, withHints } from "../support/screens.ts";

const visit = useApp();

describe("a double tap", () => {
  it("on Done does not land on what takes its place", async () => {
    const { page, tap, button, tapTwice } = await visit(LINK_199);
    const pickers = [];
    page.on("filechooser", (picker) => pickers.push(picker));
    await tap("Edit", "moves: 6", "7");
    await tapTwice(button("Done"));
    expect(await page.locator(".timeline").count()).toBe(0);
    await tapTwice(button("Show the answer"));
    await page.locator(".timeline").waitFor();
    expect([page.url().includes("moves=7"), pickers]).toEqual([true, []]);
  });

  it("on Type it does not land on the pad", async () => {
    const { page, pick, button, tapTwice } = await visit();
    await pick(withFinger());
    await button("Type it").waitFor();
    const address = page.url();
    await tapTwice(button("Type it"));
    expect(await page.locator(".surface [aria-current=true]").getAttribute("aria-label")).toMatch(/row 3, right/);
    expect(page.url()).toBe(address);
  });

  it("on the bin deletes one level, and Undo brings back all that were deleted", async () => {
    const { page, site, see, tap, tapTwice } = await visit(LINK_199);
    await page.goto(`${site.url}#/level?start=0&goals=8&moves=3&keys=+2,+3`);
    await see("To win in 3 moves");
    await tap("Home", "All my levels");
    await tapTwice(page.getByRole("button", { name: /^Delete/ }).first());
    expect(await page.locator(".level-summary").count()).toBe(1);
    await tap(/^Delete/, "Undo");
    await expect.poll(() => page.locator(".level-summary").count()).toBe(2);
  });

  it("gives one hint", async () => {
    const player = await visit(LINK_199);
    await withHints(player);
    await player.tapTwice(player.button("Hint: the last press"));
    expect([await player.headline(), await player.page.locator(".hint").count()]).toEqual(["The last press is 7.", 0]);
  });

  it("counts twice on a button that stays as it is", async () => {
    const { page, tap, button, tapTwice } = await visit(LINK_199);
    await tap("Edit", "moves: 6");
    await tapTwice(button("1"));
    expect(page.url()).toContain("moves=11");
  });
});

describe("Back", () => {
  it("closes a sheet or the editor, and only then the level; the edit stays", async () => {
    const { page, pick, tap, see } = await visit();
    await pick(picture199());
    await see("To win in");
    await tap("More");
    await page.goBack();
    await expect.poll(() => page.locator("dialog").count()).toBe(0);
    await tap("Edit", "moves: 6", "7");
    await page.goBack();
    await page.locator(".timeline").waitFor();
    expect(page.url()).toContain("moves=7");
    await page.goBack();
    await see("Go on with");
  });

  it.each([
    ["closed", ({ tap }) => tap("Close")],
    ["lost in a reload", ({ page }) => page.reload()],
  ])("has no step left for a sheet that was %s", async (_name, close) => {
    const player = await visit();
    await player.pick(picture199());
    await player.see("To win in");
    await player.tap("More", "Share");
    await close(player);
    await expect.poll(() => player.page.evaluate("history.state.depth")).toBe(0);
    await player.page.goBack();
    await player.see("Go on with");
  });
});
