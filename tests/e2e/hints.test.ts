import { expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";

const visit = useApp();

it("reveals one press at a time where its key sits, and is remembered", async () => {
  const { page, tap, see, tape } = await visit(LINK_199);
  await tap("Hints");
  await page.reload();
  await see("It can be won in 6 moves");
  expect(await tape()).toEqual([]);
  expect(await page.locator("body").textContent()).not.toMatch(/\b(307|503|350)\b/);

  await tap("Show a hint");
  for (const [label, cell] of [
    ["7", 1],
    ["7", 1],
    ["3=>5", 4],
    ["Inv10", 5],
    ["Shift>", 8],
    ["7", 1],
  ]) {
    await see(`Next: ${label}`);
    expect(await page.locator(".hints .cell").nth(cell).getAttribute("class")).toContain("lit");
    await tap("Next hint");
  }
  await see("You won!");
});

it("tells whether the player's own presses can still win", async () => {
  const { page, tap, see } = await visit("#/level?start=54&goals=49&moves=3&keys=Lock,Sort>,/5");
  await tap("Hints");
  await tap("Sort>");
  await see("It can still be won");
  await tap("Lock");
  await tap(/at the last digit/);
  await see("It can no longer be won");
  await tap("Take back");
  await tap("Lock");
  await tap(/at digit 2 from the right/);
  await tap("/5");
  await see("You won!");
  expect(await page.locator(".play-display b").textContent()).toBe("49");
});
