import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { ENDLESS, LINK_199, picture199, useApp } from "../support/app.ts";
import { backUp, pasteText, pictureIsKept, storedLevels } from "../support/player.ts";

const visit = useApp();

/** Holds back the OCR's data, so that a picture stays in the middle of being read until `release` is called. */
function stallOcr(site) {
  const waiting = [];
  site.intercept = (request, response) => request.url.includes("traineddata") && waiting.push([request, response]);
  return async function release() {
    await expect.poll(() => waiting.length).toBeGreaterThan(0);
    site.intercept = () => false;
    for (const [request, response] of waiting) response.writeHead(307, { location: `${request.url}?again` }).end();
  };
}

describe("an OCR file", () => {
  const files = ["engine.worker", "lstm.js", "lstm.wasm", "calcsnap.traineddata"];
  it.each(
    files.flatMap((file) => [
      [file, "missing", 404],
      [file, "damaged", 200],
    ]),
  )("%s that is %s leaves the picture beside an empty draft, with a retry", async (file, _how, status) => {
    const { page, site, pick, see, tap } = await visit();
    site.intercept = (request, response) =>
      request.url.includes(file) && response.writeHead(status, { "content-type": "text/javascript" }).end("}{ rubbish");
    await pick(picture199());
    await page.getByRole("button", { name: "Try again" }).waitFor();
    expect(await page.locator(".toast").textContent()).toMatch(/text reader could not be loaded.*type the level in/s);
    await see("The number on the display");
    await page.getByAltText("Your picture").waitFor();
    site.intercept = () => false;
    await tap("Try again");
    await see("To win in 6 moves");
  });
});

describe("a worker that dies", () => {
  const kill = async (page, name) => {
    await expect.poll(() => page.workers().some((worker) => worker.url().includes(name))).toBe(true);
    await page
      .workers()
      .find((worker) => worker.url().includes(name))
      .evaluate(() => setTimeout(close));
  };

  it("while reading ends in a message with a retry", async () => {
    const { page, site, pick, see, tap } = await visit();
    stallOcr(site);
    await pick(picture199());
    await see("Starting the text reader");
    await kill(page, "reader");
    await see("stopped unexpectedly");
    site.intercept = () => false;
    await tap("Try again");
    await see("To win in 6 moves");
  });

  it("while idle is replaced", async () => {
    const { page, see, tap } = await visit(LINK_199);
    await see("To win in 6 moves");
    await kill(page, "solver");
    await expect.poll(() => page.workers().length).toBe(0);
    await tap("Edit", "moves: 6");
    await tap("5", "Done", "Show the answer");
    await see("No solution in 5 moves");
  });
});

describe("a picture that is still being read", () => {
  it("never replaces a newer one", async () => {
    const { page, site, pick, see } = await visit();
    const release = stallOcr(site);
    await pick(draw({ level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] }));
    await see("Starting the text reader");
    await pick(picture199());
    await release();
    await see("To win in 6 moves");
    await pictureIsKept(page);
    expect(await page.locator("h1").textContent()).toBe("Level 199");
    expect(await storedLevels(page)).toHaveLength(1);
  });

  it("never replaces an edit", async () => {
    const { page, site, pick, see, tap } = await visit("#/level?start=0&goals=8&moves=3&keys=+2,+3");
    const release = stallOcr(site);
    await pick(picture199());
    await tap("Edit", "moves: 3");
    await tap("2");
    await release();
    await see("Your picture has been read");
    expect(page.url()).toContain("goals=8&moves=2");
    await tap("Open it");
    await see("To win in 6 moves");
  });

  it("can be cancelled", async () => {
    const { page, site, pick, see, tap } = await visit();
    const release = stallOcr(site);
    await pick(picture199());
    await see("Starting the text reader");
    await tap("Cancel");
    await release();
    // Pictures are read in turn, so once a later one is done, the cancelled one would have been too.
    await pick(draw({ level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] }));
    await see("To win in 3 moves");
    expect(await storedLevels(page)).toHaveLength(1);
  });
});

it("a huge search shows progress and can be cancelled", async () => {
  const { see, tap } = await visit(ENDLESS);
  await tap("Cancel");
  await see("Cancelled");
  await tap("Try again");
  await see(/Move \d+, [\d,]+ positions/);
});

describe("a failure", () => {
  it.each([
    ["an empty file", ({ pick }) => pick(""), /file is empty/],
    ["a damaged picture", async ({ pick }) => pick((await picture199()).subarray(0, 200)), /damaged/],
    ["text that is no level", ({ page }) => pasteText(page, "see you at 7"), /pasted text holds no level/],
  ])("over %s says so, and has the ways on", async (_name, cause, message) => {
    const player = await visit();
    await cause(player);
    await player.see(message);
    expect(await player.page.locator(".toast .buttons button").allTextContents()).toEqual([
      "Choose a picture",
      "Type it in",
    ]);
  });

  it("to download the example can be tried again", async () => {
    const { site, tap, see } = await visit();
    site.intercept = (request, response) => request.url.includes("example") && response.destroy();
    await tap("Try an example");
    await see("could not be downloaded");
    site.intercept = () => false;
    await tap("Try again");
    await see("To win in");
  });

  it("is shown in front of an open sheet", async () => {
    const { page, tap, pick } = await visit(LINK_199);
    await tap("More");
    await pick("");
    await page.locator("dialog .toast").getByRole("button", { name: "Dismiss" }).click();
  });
});

it("a database that another page has blocked holds up neither a file nor a backup", async () => {
  const player = await visit();
  const { page, newPage, site, pick, see, tap } = player;
  const other = await newPage();
  await other.goto(`${site.url}icon.svg`);
  await other.evaluate(async () => {
    window.held = indexedDB.open("calcsnap");
    await new Promise((onsuccess) => Object.assign(held, { onsuccess }));
    await new Promise((onblocked) => Object.assign(indexedDB.deleteDatabase("calcsnap"), { onblocked }));
  });
  await page.bringToFront();
  await pick("0 3 8 +2 +3\n0 2 2 +1");
  await see("among 2 levels");
  await see("cannot be reached just now");
  await tap("Home");
  const { lacks, records } = JSON.parse(await backUp(player));
  expect([lacks, records.map(({ kind }) => kind)]).toEqual([["collections"], ["collection"]]);
});
