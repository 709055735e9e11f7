import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { drawing, usualLook } from "../../scripts/drawing/draw.ts";
import { overlay } from "../pictures/degrade.ts";
import { contributed } from "../pictures/sets.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { pasteText, pictureIsKept } from "../support/player.ts";
import { folderWith } from "../support/scratch.ts";
import { withFinger, withHints } from "../support/screens.ts";

const visit = useApp();
const chosenOn = (page) => page.locator(".surface [aria-current=true]");

describe("on the picture", () => {
  it("each field lies on its print, and nothing is chosen or can be typed at first", async () => {
    const { page, pick, tap, button, see } = await visit();
    await pick(picture199());
    await pictureIsKept(page);
    await tap("Edit");
    await page.keyboard.press("5");
    expect([await chosenOn(page).count(), await page.locator(".pad").count()]).toEqual([0, 0]);
    expect(page.url()).toContain("start=3002");

    const picture = await page.locator(".pictured img").boundingBox();
    expect(picture.y + picture.height).toBeLessThan((await page.locator(".panel").boundingBox()).y);
    async function middleOf(name) {
      const { x, y, width, height } = await button(name).boundingBox();
      return [(x + width / 2 - picture.x) / picture.width, (y + height / 2 - picture.y) / picture.height];
    }
    const near = (...shares) => shares.map((share) => expect.closeTo(share, 1));
    expect(await middleOf("key in row 3, right: Shift>")).toEqual(near(0.83, 0.9));
    expect(await middleOf("key in row 1, middle: 7")).toEqual(near(0.5, 0.57));
    expect(await middleOf("goal: 3507")).toEqual(near(0.77, 0.17));

    await tap("key in row 3, middle: none", "+", "5", "0", "5");
    await see("It can be won in 1 move");
    await tap("Remove key");
    await see("It can be won in 6 moves");
  });

  it("the portal's places lie on the digits that were read", async () => {
    const { page, pick, tap, button } = await visit();
    const drawn = drawing(LEVEL_199, usualLook(1));
    const [digits] = drawn.fields.find(({ name }) => name === "start").lines;
    const key = drawn.fields.find(({ name }) => name === "cells.4").box;
    await pick(picture199());
    await pictureIsKept(page);
    await tap("Edit", /^portal/);
    // Both are measured from a key, in its widths.
    const shown = await button(/^key in row 2, middle/).boundingBox();
    for (const place of [1, 4]) {
      const { x, width } = await button(`Place ${place} from the right`).boundingBox();
      const middle = digits.right - ((place - 0.5) * (digits.right - digits.left)) / 4;
      expect((x + width / 2 - shown.x) / shown.width).toBeCloseTo((middle - key.left) / (key.right - key.left), 0.7);
    }
  });

  it("a hidden key is asked about, and the corrected picture can be saved as a test", async () => {
    const { page, pick, see, tap } = await visit();
    const upright = await withFinger();
    // As a camera writes it: on its side, with the turn and the place in its EXIF.
    const exif = { IFD0: { Make: "Some camera" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "52/1 31/1 12/1" } };
    const photo = await sharp(upright)
      .rotate(-90)
      .withMetadata({ orientation: 6 })
      .withExifMerge(exif)
      .jpeg({ quality: 95 })
      .toBuffer();
    expect(photo.includes("Some camera")).toBe(true);
    await pick(photo);
    await see("Which key is this?");
    await see("Something may cover it");
    expect(await chosenOn(page).getAttribute("aria-label")).toBe("key in row 3, right: none, doubtful");
    await tap("Type it", /^Shift right/, "Done");
    await see("To win in 6 moves");
    await see("read as none, now Shift>");

    await tap("More", "Save this as a test picture");
    await page.locator("dialog img").waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), tap("Save")]);
    const folder = folderWith({ [download.suggestedFilename()]: readFileSync(await download.path()) });
    const [{ expected, make }] = contributed(folder);
    expect(expected).toEqual({ ...LEVEL_199, kind: "level", game: 1 });
    const [saved, { width, height }] = await Promise.all([sharp(await make()).metadata(), sharp(upright).metadata()]);
    expect([saved.width, saved.height, saved.exif, saved.xmp]).toEqual([width, height, undefined, undefined]);
  });

  it("doubts are visited in turn, and a double tap settles only one", async () => {
    const { page, pick, see, button, tap, tapTwice } = await visit();
    await pick(overlay(await picture199(), '<rect x=".36" y=".73" width=".64" height=".15" fill="#e0ac8c"/>'));
    await see("2 left to check");
    await tapTwice(button("No key"));
    expect(await page.locator(".surface .doubtful").count()).toBe(1);
    expect(await chosenOn(page).getAttribute("aria-label")).toMatch(/row 3, right/);
    await tap("No key");
    await see("Press CLR, then take another picture");
  });

  it("a correction that the next picture contradicts is asked about, with no answer until then", async () => {
    const { page, pick, see, tap } = await visit();
    await pick(picture199());
    await tap("Edit", "goal: 3507", "3", "0", "Done", "Show the answer");
    await see("Goal: read as 3507, now 30");
    for (const [answer, moves] of [
      ["30 yours", "1 move"],
      ["3507 in the picture", "6 moves"],
    ]) {
      await pick(picture199());
      await see("The new picture differs from what you had set");
      await page.reload();
      await see("What is the goal?");
      expect(await page.locator(".answers .button").allTextContents()).toEqual([
        "3507 in the picture",
        "30 yours",
        "Another",
      ]);
      expect(await page.locator("main").textContent()).not.toMatch(/can be won|Check later/);
      await tap(answer);
      await see(`To win in ${moves}`);
    }
  });
});

it.each([
  [
    "3 0 0 2 Next 3 5 0 7 Next 6 Next 7 Next 3 => 5 Next Invert Next Shift_right portal Place_1 Place_5",
    "start=3002&goals=3507&moves=6&keys=,7,,,3=>5,Shift>,,Inv10&portal=5,1",
  ],
  ["± 5 Next 1 5 Next 2 Next x - 3 Next Calculator_2 Subtract_from 2", "start=-5&goals=15&moves=2&keys=,x-3,,,Digit-2"],
  [
    "5 1 7 3 Next 5 1 7 4 Another_goal ABC M A T H Next 1 Next + 1 Next Letters",
    "goals=5174,MATH&moves=1&keys=,+1,,,ABC",
  ],
])("a level is typed in order, with no sheet and no scrolling: %s", async (taps, query) => {
  const { page, tap, see } = await visit("", { viewport: { width: 360, height: 640 } });
  await tap("Type it in");
  for (const word of taps.split(" ")) {
    await tap(/^(\w|\W{1,2}|Next|ABC)$/.test(word) && word !== "±" ? word : new RegExp(`^${word.replace("_", " ")}`));
    const isPlain = () => !document.querySelector("dialog") && document.documentElement.scrollHeight <= innerHeight;
    expect(await page.evaluate(isPlain), word).toBe(true);
  }
  await tap("Done");
  await see("To win in");
  expect(decodeURIComponent(page.url())).toContain(query);
});

it("a keyboard types a level, in any spelling and however fast", async () => {
  const { page, tap, see } = await visit("", { isMobile: false, hasTouch: false });
  await tap("Type it in");
  await page.locator("h1:focus").waitFor();
  await page.keyboard.type("3\n521\n3\n*4 5,rev\n\n");
  await see("To win in 3 moves");
});

it("a portal is set by its two places, and removed by a button that says so", async () => {
  const { page, tap } = await visit(LINK_199);
  await tap("Edit", /^portal/, "Place 4 from the right");
  expect(await page.getByRole("button", { name: "Done" }).isDisabled()).toBe(true);
  await tap("Place 2 from the right");
  await expect.poll(() => page.url()).toContain("portal=4,2");
  await tap("Remove portal");
  await expect.poll(() => page.url()).not.toContain("portal");
});

it("Done leads to what is missing, and says what is wrong with it", async () => {
  const { page, tap, see } = await visit("#/level?start=3&goals=35&moves=1&keys=,SUM");
  await tap("Edit", "key in row 1, middle: SUM", "+", "Done");
  await see("A number is missing");
  expect(await chosenOn(page).getAttribute("aria-label")).toMatch(/row 1, middle/);
  await tap("3", "2", "Done", "Show the answer");
  await see("To win in 1 move");
});

it("the editor stays open for a field that was left empty, and a lone digit leaves no level behind", async () => {
  const { page, tap, button } = await visit("#/level?start=3&goals=35&moves=1&keys=,5");
  await tap("Edit", "goal: 35", "Erase");
  await page.goBack();
  await tap(/^goal: none/, "3", "5");
  await button("Done").waitFor();
  expect(page.url()).toContain("goals=35");

  const other = await visit();
  await other.tap("Type it in", "7");
  await other.page.reload();
  await other.button("start: 7").waitFor();
  await other.tap("Home");
  await other.see("Stuck on a level?");
});

it("a pasted keypad replaces the keys, unless a line is wrong, and no message covers the pad", async () => {
  const { page, tap, see, presses } = await visit("#/level?start=10&goals=13&moves=2&keys=x2");
  await tap("Edit", /x2$/);
  await pasteText(page, "+2\n\n[+}1");
  await see('"[+}1" is not a key');
  const [toast, panel] = await Promise.all([".toast", ".panel"].map((name) => page.locator(name).boundingBox()));
  expect(toast.y + toast.height).toBeLessThan(panel.y);
  await pasteText(page, "+2\n[+] 1");
  await tap("Show the answer");
  await expect.poll(presses).toEqual(["[+]1 10", "+3 13"]);
});

it("Store's number and its rule are set from its key", async () => {
  const { tap, choose, presses } = await visit("#/level?start=1&goals=1111&moves=4&keys=Store");
  await expect.poll(presses).toContain("Hold Store 1");
  await tap("Edit", /Store$/, "Its number");
  await choose("Takes none");
  await tap("1", "1", "1", "Done", "Show the answer");
  await expect.poll(presses).toEqual(["Store appends 111 1111"]);
});

it("with hints on, the editor says only whether the level can be won", async () => {
  const player = await visit(LINK_199);
  await withHints(player);
  await player.tap("Edit");
  await player.see("It can be won in 6 moves");
  expect(await player.page.locator(".panel .key-cap").count()).toBe(0);
});

it("a level with no solution gets help", async () => {
  const { see, tap } = await visit("#/level?start=0&goals=12&moves=2&keys=+2,+3");
  await see("Closest within the limit: 6 (2 moves)");
  await tap("Allow 4 moves");
  await see("To win in 4 moves");
});
