import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";

const visit = useApp();

it("searches and lists a million numbers, drawing only what is open", async () => {
  const { page, see, type, choose, presses } = await visit("#/explore?start=1&moves=40&keys=+7,x3,-11,Reverse,Shift>");
  await see("1,099,999 numbers within 40 moves");
  await type("Find a number", "987654");
  await expect.poll(async () => (await presses()).at(-1)).toMatch(/ 987654$/);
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
  await see("Highlighted: 4 shortest solutions");
  const place = () => page.locator(".graph img").boundingBox();
  await expect.poll(() => page.locator(".graph picture").getAttribute("style")).toMatch(/scale/);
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
  await tap("More", "Explore");
  await type("Find a number", "121");
  await see("121 takes 4 moves");
  await tap("Unconfirmed rules");
  await choose("Takes a move");
  await tap("Close");
  await see("121 is not among them");
  await page.reload();
  await type("Find a number", "121");
  await see("121 is not among them");
  await tap("Back to the level");
  await see("To win in 4 moves");
  await page.goForward();
  await see("numbers within 4 moves");
});

it("the graph opens legibly on the solution, keeps it in view when zoomed, and follows dark mode", async () => {
  const { page, choose, tap } = await visit("#/explore?start=9&goals=3001&moves=9&keys=39=>93,/3,Store,31=>00", {
    colorScheme: "dark",
  });
  /** From the picture's own pixels: the highlight's colour on dark paper. */
  async function highlighted() {
    const { data } = await sharp(await page.locator(".graph").screenshot())
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return data.filter((red, at) => at % 3 === 0 && red > 200 && data[at + 1] < 180 && data[at + 2] < 120).length;
  }
  await choose("Graph");
  for (const size of ["Solutions", "50"]) {
    await choose(size);
    await page.getByText(size === "50" ? /5\d of 366/ : / 9 of 366/).waitFor();
    await expect.poll(highlighted).toBeGreaterThan(500);
    const picture = page.locator(".graph img");
    const [frame, drawn] = [await page.locator(".graph").boundingBox(), await picture.boundingBox()];
    expect(drawn.y, "the start is in view").toBeGreaterThanOrEqual(frame.y - 1);
    expect((await picture.boundingBox()).width / (await picture.getAttribute("width"))).toBeGreaterThan(0.84);
    expect(await picture.evaluate((image) => image.currentSrc !== image.src)).toBe(true);
    await tap("Zoom in", "Zoom in", "Zoom in");
    expect(await highlighted()).toBeGreaterThan(500);
  }
});

it("looks a word up", async () => {
  const { type, presses } = await visit("#/explore?start=5172&goals=MATH&moves=2&keys=+1,ABC");
  await type("Find a number or a word", "math");
  await expect.poll(presses).toEqual(["+1 5173", "ABC MATH"]);
});

it("keeps a level's rule for Store through a reload", async () => {
  const { page, tap, see } = await visit("#/level?start=9&goals=3001&moves=7&keys=39=>93,/3,Store,31=>00");
  await tap("More", "Explore");
  await see("297 numbers");
  await page.reload();
  await see("297 numbers");
});

it("the tree marks the way to the goal", async () => {
  const { page, choose } = await visit("#/explore?start=0&goals=9&moves=3&keys=+2,+3");
  await choose("Tree");
  const marked = page.locator(".branches summary:has(.tag) b");
  await marked.click();
  await expect.poll(() => marked.allTextContents()).toEqual(["3", "6"]);
});
