import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./cli.ts";

/** A file for a page's picker. A large one goes by its path: Playwright takes seconds to unpack a buffer in the page. */
export function fileFor(page, name, content, mimeType = "application/octet-stream") {
  const buffer = Buffer.from(content);
  if (buffer.length < 2 * 2 ** 20) return { name, mimeType, buffer };
  const { folder, remove } = scratchFolder({ [name]: buffer });
  page.once("close", remove);
  return join(folder, name);
}

/**
 * Runs in the page, and takes over the clock of its events. A test taps faster than a player, which the app would take
 * for double taps. So a second passes before each tap, unless `nextTapAfter` gives another number of milliseconds.
 */
export function spaceOutTaps() {
  let now = 0;
  function advance() {
    now += window.nextTapAfter ?? 1000;
    window.nextTapAfter = undefined;
  }
  addEventListener("pointerdown", advance, true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

/** Runs in the page. Playwright's own clock would stay with the context, which the next test shares. */
function shiftDate(shift) {
  window.RealDate ??= Date;
  const now = () => RealDate.now() + shift;
  window.Date = new Proxy(RealDate, {
    construct: (Real, args) => new Real(...(args.length > 0 ? args : [now()])),
    get: (Real, name) => (name === "now" ? now : Real[name]),
  });
}

/** Picks files, each as `[name, content]`. */
export const give = (page, ...files) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles(
      files.map(([name, content]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) })),
    );

/** A level's straightened picture comes a moment after its answer. */
export const pictureIsKept = (page) => page.locator(".keypad img").waitFor();

export const storedLevels = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("calcsnap.level")));

/** Dispatches what Ctrl+V would. */
export const pasteText = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
  }, text);

/** What a player can do on a page that runs `spaceOutTaps`. */
export function playerOn(page) {
  page.setDefaultTimeout(20_000);
  const click = (locator) => locator.click();
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" }).last();
  async function tap(...names) {
    for (const name of names) await click(button(name));
  }
  return {
    page,
    button,
    click,
    tap,
    /** Two touches, 120 ms and a few pixels apart. What the first one changes is on the screen before the second. */
    async tapTwice(locator) {
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      const drawn = () => page.evaluate(() => new Promise((resume) => setTimeout(requestAnimationFrame, 100, resume)));
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await drawn();
      await page.evaluate("nextTapAfter = 120");
      await page.touchscreen.tap(x + width / 2 + 3, y + height / 2 + 2);
      await drawn();
    },
    /** It runs on from there, and lasts through a reload. */
    async setDate(date) {
      const shift = new Date(date) - Date.now();
      await Promise.all([page.addInitScript(shiftDate, shift), page.evaluate(shiftDate, shift)]);
    },
    /** Taps a key on the level's own keypad. */
    key: (label) => click(page.locator(`.keypad :is([aria-label="${label}"], [aria-label^="${label}: "])`)),
    /** Each key that has marks, such as "Store: 1 hold, 3". */
    marks: () => page.locator(".keypad .cell:has(.mark)").evaluateAll((keys) => keys.map((key) => key.ariaLabel)),
    headline: () => page.locator(".headline").textContent(),
    see: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
    type: (label, text) => page.getByRole("textbox", { name: label }).fill(text),
    choose: (label) => click(page.getByRole("radio", { name: label, exact: typeof label === "string" }).first()),
    pick: async (buffer) =>
      page
        .locator("input[type=file]")
        .first()
        .setInputFiles(fileFor(page, "file", await buffer)),
    /** Each press on the timeline that is no secret, with its display, such as "Inv10 503". */
    presses: async () =>
      (await page.locator(".timeline .tick:has(.key-cap)").allTextContents()).map((row) =>
        row.replace("shows", "").replace(/\s+/g, " ").trim(),
      ),
    /** Taps a press on the timeline, counted from 1. */
    tick: (number) => click(page.locator(".timeline .tick").nth(number - 1)),
  };
}

/** Saves a backup from the first screen, and returns its text. */
export async function backUp({ page, tap }) {
  await tap("More");
  const [download] = await Promise.all([page.waitForEvent("download"), tap("Save a backup")]);
  await tap("Close");
  return readFileSync(await download.path(), "utf8");
}
