import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { overlay } from "../pictures/degrade.ts";
import { BAD_PICTURES, FORMATS } from "../pictures/formats.ts";
import { contributed } from "../pictures/sets.ts";
import { LINK_199, picture199, useApp } from "../support/app.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { folderWith } from "../support/scratch.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";

const visit = useApp();

async function solveOffline(picture) {
  const { page, site, see, tap, pick, tape } = await visit("", { serviceWorkers: "allow" });
  await see("Works offline");
  site.stop();
  await page.reload();
  await pick(picture);
  await see("Solved in 6 moves");
  const before = await tape();
  expect(before).toHaveLength(6);
  expect(before[5]).toMatch(/ 3507$/);

  await tap("Edit", "key in row 2, middle: 3=>5", "3", "6", "Solve");
  await expect.poll(tape).not.toEqual(before);
  await tap("Edit", "Undo", "Solve");
  await expect.poll(tape).toEqual(before);
}

it("solves a drawn screenshot with the server stopped, and follows a change of key", () => solveOffline(picture199()));

describe.skipIf(!hasShared)("real screenshots", () => {
  it("solves level 199 with the server stopped, and follows a change of key", () =>
    solveOffline(readFileSync(sharedPath("screenshots/level-199-portal.jpg"))));

  it("are all read exactly", async () => {
    const { page, pick, see, tap } = await visit();
    for (const expected of sharedJson("screenshots/expected.json")) {
      await pick(readFileSync(sharedPath(`screenshots/${expected.file}`)));
      await see(
        { level: /Solved in|Press /, won: "already won", dialogue: "is talking", blank: "is blank" }[expected.kind],
      );
      if (expected.kind !== "level") continue;
      const query = Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
      expect({ ...query, keys: query.keys.split(",").filter(Boolean) }).toEqual({
        level: String(expected.level),
        start: String(expected.start),
        goals: expected.goals.join(),
        moves: String(expected.moves),
        keys: expected.buttons,
        portal: expected.portal && `${expected.portal.entry},${expected.portal.exit}`,
      });
      await tap("Home");
      await page.evaluate(() => localStorage.clear());
    }
  });
});

describe("ways in", () => {
  it("the example", async () => {
    const { tap, see, tape } = await visit();
    await tap("Try an example");
    await see("Solved in");
    expect((await tape()).at(-1)).toMatch(/ 531$/);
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
    await see("Solved in 6 moves");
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
    await see("Solved in 6 moves");
  });

  it("a level file, whose bad line is named", async () => {
    const { pick, see, tap } = await visit();
    await pick("0 3 8 '+2, +3'\n1 2 3 'Revrse'\n0 2 2 '+1'");
    await see('Line 2: "Revrse" is not a key. Did you mean "Reverse"?');
    await tap(/^No. 1 /);
    await see("Solved in 3 moves");
  });

  it("every picture format", async () => {
    const { pick, see, tap } = await visit();
    for (const convert of Object.values(FORMATS)) {
      await pick(convert(sharp(await draw(LEVEL_199, { width: 500 }))).toBuffer());
      await see("Solved in 6 moves");
      await tap("Home");
    }
  });

  it("bad files and broken links are refused, and leave the draft as it is", async () => {
    const { page, pick, see, tap, tape, site } = await visit(LINK_199);
    await see("Solved in 6 moves");
    const before = await tape();
    for (const { make, message } of Object.values(BAD_PICTURES)) {
      await pick(make());
      await see(message);
      await tap("Dismiss");
    }
    await page.goto(`${site.url}#/level?start=1&moves=2&keys=<img src=x>`);
    await see('This link is broken: "<img+src=x>" is not a key');
    expect(await tape()).toEqual(before);
  });
});

describe("the editor", () => {
  it("keeps the other keys in their cells when one is removed", async () => {
    const { page, tap, see } = await visit(LINK_199);
    await tap("Edit", "key in row 1, middle: 7");
    await tap("Erase");
    expect(await page.getByRole("button", { name: "key in row 3, right: Shift>" }).count()).toBe(1);
    await tap("Solve");
    await see("No solution in 6 moves");
  });

  it("takes a pasted keypad, and keeps the text when a line is wrong", async () => {
    const { page, tap, type, see, tape } = await visit("#/level?start=10&goals=13&moves=2&keys=x2");
    await tap("Edit", "Paste all the keys");
    await type("One key", "+2\n\n[+}1");
    await tap("Use these keys");
    await see('Line 3: "[+}1" is not a key');
    expect(await page.getByRole("textbox").inputValue()).toBe("+2\n\n[+}1");
    await type("One key", "+2\n[+] 1");
    await tap("Use these keys");
    await tap("Solve");
    await expect.poll(tape).toEqual(["[+]1 10", "+3 13"]);
  });

  it("keeps a key whose kind is chosen and whose number is still to come", async () => {
    const { tap, see } = await visit("#/level?start=3&goals=35&moves=1&keys=,SUM");
    await tap("Edit", "key in row 1, middle: SUM", /^Append/, "Solve");
    await see("A number is missing");
    await tap("5", "Solve");
    await see("Solved in 1 move");
  });

  it("keeps a keypad that was not applied", async () => {
    const { page, tap, type } = await visit("#/level?start=31&goals=5&moves=1&keys=x2");
    await tap("Edit");
    await tap("Paste all the keys");
    await type("One key", "+1\n+2");
    await tap("Close");
    await tap("Paste all the keys");
    expect(await page.getByRole("textbox").inputValue()).toBe("+1\n+2");
  });

  it("shows holds, and sets Store's edition and memory", async () => {
    const { tap, choose, tape } = await visit("#/level?start=1&goals=1111&moves=4&keys=Store");
    await expect.poll(tape).toContain("Hold Store 1");
    await tap("Edit", "store: none");
    await choose("Takes none");
    await tap("1", "1", "1", "Solve");
    await expect.poll(tape).toEqual(["Store 111 1111"]);
  });

  it("shows which digit to pick, for each goal of Calculator 2", async () => {
    const { page, choose, see, tape, tap } = await visit("#/level?start=54&goals=49,11&moves=3&keys=Lock,Sort>,/5");
    await choose(/^11/);
    await expect.poll(tape).toEqual(["Lock on the 5 54 54", "Sort> 55", "/5 11"]);
    expect(await page.locator(".tape mark").textContent()).toBe("5");
    await tap("More", "Other solutions");
    await see("1 solution within 3 moves");
  });

  it("helps when there is no solution", async () => {
    const { see, tap } = await visit("#/level?start=0&goals=12&moves=2&keys=+2,+3");
    await see("Closest within the limit: 6 (2 moves)");
    await tap("Allow 4 moves");
    await see("Solved in 4 moves");
  });
});

describe("doubt", () => {
  it("a hidden key is marked beside its crop until the player settles it", async () => {
    const { page, pick, see, tap } = await visit();
    const picture = await overlay(
      await picture199(),
      '<rect x=".66" y=".73" width=".34" height=".15" fill="#e0ac8c"/>',
    );
    await pick(picture);
    await see("If that was read right");
    await see("Something may cover it");
    await page.locator(".doubt .crop").waitFor();
    await tap("Change the key in row 3, right");
    await tap(/^Shift right/, "Solve");
    await see("Solved in 6 moves");
    await see("was read as none, and is now Shift>");
    expect(await page.locator(".doubt").count()).toBe(0);

    const [download] = await Promise.all([page.waitForEvent("download"), tap("Save this as a test picture")]);
    const folder = folderWith({ [download.suggestedFilename()]: readFileSync(await download.path()) });
    const [{ expected, make }] = contributed(folder);
    expect(expected).toEqual({ ...LEVEL_199, kind: "level", game: 1 });
    expect((await make()).equals(picture)).toBe(true);
  });

  it("a second-best reading that can be won is one tap away", async () => {
    const { page, pick, see, tap } = await visit();
    // The entry's mark lies between places 4 and 5, a little nearer to the wrong one.
    const marks = '<path d="M.79 .191h.08l-.04 .013zM.375 .311h.08l-.04 .013z" fill="#3d3d3d"/>';
    await pick(overlay(await draw({ ...LEVEL_199, portal: undefined }), marks));
    await see("No solution in 6 moves");
    await tap("Use from place 5 to 1");
    await see("Solved in 6 moves");
    await see("the portal was read as from place 4 to 1");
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
    await see("Solved in 6 moves");
    expect(page.url()).toContain("start=3002&goals=3507");
  });
});
