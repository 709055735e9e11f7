import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";

const visit = useApp();

it("searches and lists a million numbers, drawing only what is open", async () => {
  const { page, see, type, choose, tape } = await visit("#/explore?start=1&moves=40&keys=+7,x3,-11,Reverse,Shift>");
  await see("1,099,999 numbers within 40 moves");
  await type("Find a number", "987654");
  await expect.poll(async () => (await tape()).at(-1)).toMatch(/ 987654$/);
  await page.getByText("14 moves", { exact: true }).click();
  await see(/1 to 60 of [\d,]{7}/);
  await choose("Tree");
  await page.locator(".branches summary").first().click();
  await page.locator(".branches .branches summary").first().waitFor();
  await choose("Graph");
  await see("the other 1,099,987 are left out");
  expect(await page.locator("*").count()).toBeLessThan(600);
});

it("pans, zooms and exports the graph", async () => {
  const { page, choose, tap, see } = await visit(LINK_199.replace("level?", "explore?"));
  await choose("Graph");
  await see("Highlighted: 5 shortest solutions");
  const place = () => page.locator(".graph img").boundingBox();
  await expect.poll(() => page.locator(".graph img").getAttribute("style")).toMatch(/scale/);
  const before = await place();
  await tap("Zoom in");
  await expect.poll(async () => (await place()).width).toBeGreaterThan(before.width);
  const zoomed = await place();
  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await place()).x).toBeLessThan(zoomed.x);

  for (const [name, start] of [
    ["Export SVG", "<svg"],
    ["Export DOT", "digraph"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), tap(name)]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(new RegExp(`^${start}.*3507`, "s"));
  }
});

it("follows the edition that gave the answer, and its arrow goes back", async () => {
  const { page, tap, type, see, choose } = await visit("#/level?start=0&goals=121&moves=4&keys=+1,Store");
  await see("only if holding Store takes no move");
  const steps = await page.evaluate("history.length");
  await tap("More", "Explore");
  await type("Find a number", "121");
  await see("121 takes 4 moves");
  await choose("Takes a move");
  await see("121 is not among them");
  await tap("Back to the level");
  await see("Solved in 4 moves");
  expect(await page.evaluate("history.length")).toBe(steps + 1);
});
