import { expect, it } from "vitest";
import { LINK_199, useApp } from "../support/app.ts";
import { withHints } from "../support/screens.ts";

// The headless shell has neither floating windows nor notifications.
const visit = useApp(() => ({ isWhole: true }));

/** Keeps the floating window's buttons within reach, and notes what is written on its canvas. */
const watchFloat = ({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { handlers: {}, written: [] });
    const setHandler = navigator.mediaSession.setActionHandler.bind(navigator.mediaSession);
    navigator.mediaSession.setActionHandler = (name, handler) =>
      setHandler(name, Object.assign(window.handlers, { [name]: handler })[name]);
    const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      fillRect(...args) {
        window.written = [];
        fillRect.apply(this, args);
      },
      fillText(text, ...args) {
        if (text) window.written.push(text);
        fillText.call(this, text, ...args);
      },
    });
  });

it("one tap floats the presses, with previous and next, until the level is left", async () => {
  const { page, tap, see, headline } = await visit(LINK_199, { before: watchFloat });
  const isFloating = () => page.evaluate(() => document.pictureInPictureElement !== null);
  await see("Solved in");
  await tap("Float");
  await expect.poll(isFloating).toBe(true);
  expect(await page.evaluate("written")).toEqual([
    "Level 199",
    "Solved in 6 moves",
    "7",
    "7",
    "3=>5",
    "Inv10",
    "Shift>",
    "7",
  ]);
  await expect.poll(() => page.evaluate("Boolean(handlers.nexttrack)")).toBe(true);
  for (const name of ["nexttrack", "nexttrack", "nexttrack", "previoustrack"])
    await page.evaluate(`handlers.${name}()`);
  await expect.poll(headline).toBe("Press 3=>5");
  expect(await page.evaluate("written[1]")).toBe("Press 3=>5");
  await tap("Home");
  await expect.poll(isFloating).toBe(false);
});

it("with hints only, the floating window gives one at a time", async () => {
  const player = await visit(LINK_199, { before: watchFloat });
  const { page } = player;
  await withHints(player);
  await player.tap("Float");
  await expect.poll(() => page.evaluate("Boolean(handlers.nexttrack)")).toBe(true);
  expect(await page.evaluate("written")).toEqual(["Level 199", "It can be won in 6 moves"]);
  await page.evaluate("handlers.nexttrack()");
  await expect.poll(() => page.evaluate("written")).toEqual(["Level 199", "Press 7", "7"]);
});

it.each([
  ["is missing", () => Object.defineProperty(document, "pictureInPictureEnabled", { value: false }), []],
  ["is only claimed, on iOS", () => Object.assign(navigator, { standalone: true }), []],
  [
    "does nothing",
    () => Object.assign(HTMLVideoElement.prototype, { requestPictureInPicture: () => new Promise(() => {}) }),
    ["Float"],
  ],
])("where floating %s, a notification has the presses", async (_name, script, first) => {
  const before = ({ page }) => page.addInitScript(script);
  const { page, tap, see } = await visit(LINK_199, { before, serviceWorkers: "allow", permissions: ["notifications"] });
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await tap(...first, "Notify me");
  await see("in your notifications");
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [title, body]),
    );
  await expect
    .poll(shown)
    .toEqual([["Level 199 · Solved in 6 moves", "1. 7   2. 7   3. 3=>5   4. Inv10   5. Shift>   6. 7"]]);
});

it("where neither works, neither is offered", async () => {
  const before = ({ page }) =>
    page.addInitScript(() => {
      Object.defineProperty(document, "pictureInPictureEnabled", { value: false });
      delete window.Notification;
    });
  const { page, see } = await visit(LINK_199, { before });
  await see("Solved in");
  expect(await page.locator(".dock button").allTextContents()).toEqual(["Next picture"]);
});

it("the floating presses say which digit to pick", async () => {
  const { page, tap, see } = await visit("#/level?start=54&goals=4&moves=1&keys=Delete", { before: watchFloat });
  await see("Solved in");
  await tap("Float");
  await expect.poll(() => page.evaluate("written.slice(2)")).toEqual(["Delete", "on the 5"]);
});
