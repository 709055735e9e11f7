import { describe, expect, it } from "vitest";
import { overlay } from "../pictures/degrade.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { withFinger, withHints } from "../support/screens.ts";

const visit = useApp();

describe("a double tap", () => {
  it("on Solve does not land on what takes its place", async () => {
    const { page, tap, button, tapTwice } = await visit(LINK_199);
    const pickers = [];
    page.on("filechooser", (picker) => pickers.push(picker));
    await tap("Edit", "moves: 6", "7");
    await tapTwice(button("Solve"));
    expect([page.url().includes("moves=7"), await page.locator(".tape").count(), pickers]).toEqual([true, 1, []]);
  });

  it("on Change does not land on the pad", async () => {
    const { page, pick, button, tapTwice } = await visit();
    await pick(withFinger());
    await button(/^Change the key/).waitFor();
    const address = page.url();
    await tapTwice(button(/^Change the key/));
    expect(await page.locator(".draft [aria-current=true]").getAttribute("aria-label")).toMatch(/row 3, right/);
    expect(page.url()).toBe(address);
  });

  it("on Right settles one doubt", async () => {
    const { page, pick, see, tapTwice } = await visit();
    await pick(overlay(await picture199(), '<rect x=".36" y=".73" width=".64" height=".15" fill="#e0ac8c"/>'));
    await see("No key here?");
    expect(await page.locator(".doubt").count()).toBe(2);
    await tapTwice(page.getByRole("button", { name: /^Right/ }).first());
    expect(await page.locator(".doubt").count()).toBe(1);
  });

  it("on the bin deletes one level", async () => {
    const { page, site, see, tap, tapTwice } = await visit(LINK_199);
    await page.goto(`${site.url}#/level?start=0&goals=8&moves=3&keys=+2,+3`);
    await see("Solved in 3 moves");
    await tap("Home");
    await tapTwice(page.getByRole("button", { name: /^Delete/ }).first());
    expect(await page.locator(".level-summary").count()).toBe(1);
  });

  it("gives one hint", async () => {
    const player = await visit(LINK_199);
    await withHints(player);
    await player.tap("Show a hint");
    await expect.poll(player.tape).toHaveLength(1);
    await player.tapTwice(player.button("Next hint"));
    await expect.poll(player.tape).toHaveLength(2);
  });

  it("counts twice on a button that stays as it is", async () => {
    const { page, tap, button, tapTwice } = await visit(LINK_199);
    await tap("Edit", "moves: 6");
    await tapTwice(button("1"));
    expect(page.url()).toContain("moves=11");
  });
});

describe("Back", () => {
  it("closes a sheet, then the editor, and only then the level; the edit stays", async () => {
    const { page, pick, tap, see } = await visit();
    await pick(picture199());
    await tap("Edit", "moves: 6", "7", "Paste all the keys");
    await page.goBack();
    await expect.poll(() => page.locator("dialog").count()).toBe(0);
    await page.locator(".typing").waitFor();
    await page.goBack();
    await see("Moves: 7");
    expect(page.url()).toContain("moves=7");
    await page.goBack();
    await see("Stuck on a level?");
  });

  it.each([
    ["closed", ({ tap }) => tap("Close")],
    ["lost in a reload", ({ page }) => page.reload()],
  ])("has no step left for a sheet that was %s", async (_name, close) => {
    const player = await visit();
    await player.pick(picture199());
    await player.tap("More", "Share");
    await close(player);
    await expect.poll(() => player.page.evaluate("history.state.depth")).toBe(0);
    await player.page.goBack();
    await player.see("Stuck on a level?");
  });
});
