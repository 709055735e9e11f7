import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { overlay } from "../pictures/degrade.ts";
import { BAD_PICTURES } from "../pictures/formats.ts";
import { freeLookWith, freePicture } from "../pictures/free-look.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { pictureIsKept } from "../support/player.ts";
import { hasShared, sharedPath } from "../support/shared.ts";

const visit = useApp();

async function solveOffline(picture) {
  const { page, site, see, tap, pick, presses } = await visit("", { serviceWorkers: "allow" });
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture);
  await see("To win in 6 moves");
  const before = await presses();
  expect(before).toHaveLength(6);
  expect(before[5]).toMatch(/ 3507$/);

  await tap("Edit", "key in row 2, middle: 3=>5", "3", "=>", "6", "Done", "Show the answer");
  await expect.poll(presses).not.toEqual(before);
  await tap("Edit", "Undo", "Show the answer");
  await expect.poll(presses).toEqual(before);
}

it("solves a drawn screenshot with the server stopped, and follows a change of key", () => solveOffline(picture199()));

describe.skipIf(!hasShared)("real screenshots", () => {
  it("solves level 199 with the server stopped, and follows a change of key", () =>
    solveOffline(readFileSync(sharedPath("screenshots/level-199-portal.jpg"))));
});

it("plays and corrects the answer on a keypad of four columns", async () => {
  const look = freeLookWith({ columns: 4, panel: "#000000" });
  const { page, see, tap, pick, presses } = await visit();
  await pick(await freePicture(look));
  await see("To win in 3 moves");
  expect((await presses()).at(-1)).toMatch(/ 106$/);
  await pictureIsKept(page);

  const [cell] = look.keypad.cells.slice(0, 3).sort();
  await tap("Edit", `key in row ${1 + Math.floor(cell / 4)}, column ${1 + (cell % 4)}: +3`, "+", "1", "Done");
  await see("+1");
});

describe("ways in", () => {
  it("the example", async () => {
    const { tap, see, presses } = await visit();
    await tap("Try an example");
    await see("To win in");
    expect((await presses()).at(-1)).toMatch(/ 531$/);
  });

  it.each(["paste", "drop"])("a picture by %s", async (type) => {
    const { page, see } = await visit();
    await page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "level.png"));
        const init = { bubbles: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
      },
      [type, [...(await picture199())]],
    );
    await see("To win in 6 moves");
  });

  it("the Paste button", async () => {
    const { page, tap, see } = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
    await page.evaluate(
      (bytes) =>
        navigator.clipboard.write([
          new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
        ]),
      [...(await picture199())],
    );
    await tap("Paste");
    await see("To win in 6 moves");
  });

  it("a level file, whose bad line is named", async () => {
    const { pick, see, tap } = await visit();
    await pick("0 3 8 '+2, +3'\n1 2 3 'Revrse'\n0 2 2 '+1'");
    await see('Line 2: "Revrse" is not a key. Did you mean "Reverse"?');
    await tap(/^No. 1 /);
    await see("To win in 3 moves");
  });

  it("bad files and broken links are refused, and leave the draft as it is", async () => {
    const { page, pick, see, tap, presses, site } = await visit(LINK_199);
    await see("To win in 6 moves");
    const before = await presses();
    for (const { make, message } of Object.values(BAD_PICTURES)) {
      await pick(make());
      await see(message);
      await tap("Dismiss");
    }
    await page.goto(`${site.url}#/level?start=1&moves=2&keys=<img src=x>`);
    await see('This link is broken: "<img+src=x>" is not a key');
    expect(await presses()).toEqual(before);
  });
});

describe("a picture that is hard to read", () => {
  it("a second-best reading that can be won is one tap away", async () => {
    const { page, pick, see, tap } = await visit();
    // The entry's mark lies between places 4 and 5, a little nearer to the wrong one.
    const marks = '<path d="M.79 .191h.08l-.04 .013zM.375 .311h.08l-.04 .013z" fill="#3d3d3d"/>';
    await pick(overlay(await draw({ ...LEVEL_199, portal: undefined }), marks));
    await see("Press CLR, then take another picture");
    await tap("Use from place 5 to 1");
    await see("To win in 6 moves");
    await see("Portal: read as from place 4 to 1");
    expect(page.url()).toContain("portal=5,1");
  });

  it("a calculator that is not found is read from four dragged corners", async () => {
    const { page, pick, see, tap } = await visit();
    // Seen from so low an angle, it has the proportions of no calculator.
    await pick(
      sharp(await picture199())
        .resize(750, 350, { fit: "fill" })
        .toBuffer(),
    );
    await tap("Mark its corners");
    await page.waitForFunction(
      () => document.querySelector(".corners img")?.naturalWidth > 0 && document.getAnimations().length === 0,
    );
    const frame = await page.locator(".corners").boundingBox();
    for (const [name, x, y] of [
      ["Top left", 0.07, 0.02],
      ["Top right", 0.96, 0.04],
      ["Bottom right", 0.93, 0.87],
      ["Bottom left", 0.04, 0.855],
    ]) {
      await page.getByRole("button", { name }).hover();
      await page.mouse.down();
      await page.mouse.move(frame.x + x * frame.width, frame.y + y * frame.height);
      await page.mouse.up();
    }
    await tap("Read again");
    await see("To win in 6 moves");
    expect(page.url()).toContain("start=3002&goals=3507");
  });
});
