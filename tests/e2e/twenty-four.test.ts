import { expect, it } from "vitest";
import { Solver } from "../../src/twenty-four/solver.ts";
import { useApp } from "../support/app.ts";

const visit = useApp();
const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by", "(": "Open bracket", ")": "Close bracket" };

async function handOn(page) {
  await page.locator(".cards button").first().waitFor();
  return (await page.locator(".cards button").allTextContents()).map(Number);
}

it("is loaded on demand and offline, and is won by tapping cards and signs", async () => {
  const { page, site, tap, see } = await visit("", { serviceWorkers: "allow" });
  await see("Works offline");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.join()).not.toMatch(/twenty-four|advent|puzzles/);
  site.stop();
  await page.reload();
  await page.getByRole("link", { name: "The 24 game" }).click();

  const [{ text }] = new Solver().solve(await handOn(page));
  for (const token of text.match(/\S/g)) {
    await page
      .getByRole("button", { name: SIGNS[token] ?? `Card ${token}`, disabled: false })
      .first()
      .click();
  }
  await see("Correct: that is 24!");
  await page.getByText("Step by step").click();
  await see("In reverse Polish notation");
  expect(await page.locator("tbody td").last().textContent()).toBe("24");
  await tap("New deal");
  await expect.poll(() => page.getByRole("textbox").inputValue()).toBe("");
});

it("points at what is invalid, gives a first step, and shows the solutions on giving up", async () => {
  const { page, tap, see, type } = await visit("#/24");
  const hand = await handOn(page);
  await type("Make 24", `${hand[0]}^${hand[1]}`);
  await tap("Check");
  await see('Invalid at position 2: "^" is not allowed');
  expect(await page.locator(".pointed mark").textContent()).toBe("^");
  await tap("Hint");
  await see(/Start with \d . \d =/);
  await tap("Give up");
  expect(await page.locator(".solutions li").count()).toBe(new Solver().solve(hand).length);
});

it("deals by the remembered difficulty", async () => {
  const { page, choose } = await visit("#/24");
  await choose("Easy");
  await page.reload();
  expect(new Solver().solve(await handOn(page)).length).toBeGreaterThan(3);
});

it("keeps the hand through a reload", async () => {
  const { page } = await visit("#/24");
  const hand = await handOn(page);
  await page.reload();
  expect(await handOn(page)).toEqual(hand);
});

it("solves six numbers for any target", async () => {
  const { choose, type, see } = await visit("#/24");
  await choose("Solve a hand");
  await type("Target", "952");
  await type("Up to six cards", "25 50 75 100 3 6");
  await see("((100 + 6) × 75 × 3 − 50) ÷ 25");
  await type("Up to six cards", "1 2 3 4 5 6 7");
  await see("over the limit of 6 cards");
  await type("Up to six cards", "3388");
  await see("as in 3 3 8 8");
});
