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

it("holds Store on a long press or when the hint says so, and keeps the presses through a reload", async () => {
  const { page, tap, see } = await visit("#/level?start=1&goals=111&moves=3&keys=Store");
  const store = page.locator(".hints button.cell");
  await tap("Hints");
  await store.click({ delay: 700 });
  await see("Moves: 2 · Goal: 111 · Store: 1");
  await tap("CLR");
  await tap("Show a hint");
  await see("Next: hold Store");
  await store.click();
  await see("Moves: 2 · Goal: 111 · Store: 1");
  await store.click();
  await page.reload();
  await expect.poll(() => page.locator(".play-display b").textContent()).toBe("11");
});

it("shows the gap in which to insert", async () => {
  const { page, tap, see } = await visit("#/level?start=517&goals=5137&moves=1&keys=Insert3");
  await expect.poll(() => page.locator(".tape .picked").textContent()).toBe("51_7");
  await tap("Hints");
  await tap("Show a hint");
  await see("Next: Insert3 before the last digit");
  await page.locator(".hints button.cell").click();
  await expect.poll(() => page.locator(".hints .picked").allTextContents()).toEqual(["_517", "5_17", "51_7", "517_"]);
});
