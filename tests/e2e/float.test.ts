import { expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { LINK_199, useApp } from "../support/app.ts";
import { LEVEL_2 } from "../support/levels.ts";
import { expectPressesInNotification, notifying } from "../support/notifications.ts";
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

it("one tap floats the presses, with previous and next, and they follow the open level", async () => {
  const { page, tap, see, pick, headline } = await visit(LINK_199, { before: watchFloat });
  const isFloating = () => page.evaluate(() => document.pictureInPictureElement !== null);
  await see("To win in");
  await tap("Float");
  await expect.poll(isFloating).toBe(true);
  const keypad = "7 1 2 6 CLR 3=>5 3 Inv10 4 Shift> 5".split(" ");
  expect(await page.evaluate("written")).toEqual(["Level 199", "To win in 6 moves:", ...keypad]);
  await expect.poll(() => page.evaluate("Boolean(handlers.nexttrack)")).toBe(true);
  for (const [name, said] of [
    ["next", "Press 7"],
    ["next", "Press 3=>5"],
    ["previous", "Press 7"],
  ]) {
    await page.evaluate(`handlers.${name}track()`);
    await expect.poll(headline).toBe(said);
    expect(await page.evaluate("written[1]")).toBe(said);
  }
  await tap("Home");
  await pick(draw(LEVEL_2));
  await expect
    .poll(() => page.evaluate("written"))
    .toEqual(["Level 2", "To win in 3 moves:", "+2", "1", "CLR", "+3", "2", "3"]);
  // Safari floats no other.
  expect(await page.evaluate(() => document.pictureInPictureElement.isConnected)).toBe(true);
  await tap("Float");
  await expect.poll(isFloating).toBe(false);
});

it("with hints only, the floating window gives one at a time", async () => {
  const player = await visit(LINK_199, { before: watchFloat });
  const { page } = player;
  await withHints(player);
  await player.tap("Float");
  await expect.poll(() => page.evaluate("Boolean(handlers.nexttrack)")).toBe(true);
  const none = ["Level 199", "It can be won in 6 moves", "7", "CLR", "3=>5", "Inv10", "Shift>"];
  const one = ["Level 199", "The last press is 7.", "7", "6", "CLR", "3=>5", "Inv10", "Shift>"];
  expect(await page.evaluate("written")).toEqual(none);
  for (const name of ["next", "next", "previous"]) await page.evaluate(`handlers.${name}track()`);
  await expect.poll(() => page.evaluate("written")).toEqual(one);
});

it("where floating is missing, a notification has the presses", async () => {
  const withoutFloat = () => Object.defineProperty(document, "pictureInPictureEnabled", { value: false });
  await expectPressesInNotification(await notifying(visit, withoutFloat));
});

it("where neither works, neither is offered", async () => {
  const before = ({ page }) =>
    page.addInitScript(() => {
      Object.defineProperty(document, "pictureInPictureEnabled", { value: false });
      delete window.Notification;
    });
  const { page, see } = await visit(LINK_199, { before });
  await see("To win in");
  expect(await page.locator(".tools button").allTextContents()).toEqual(["Where I am now"]);
});

it("the floating presses say which digit to pick", async () => {
  const { page, tap, see } = await visit("#/level?start=54&goals=4&moves=1&keys=Delete", { before: watchFloat });
  await see("To win in");
  await tap("Float");
  await expect.poll(() => page.evaluate("written.slice(2)")).toEqual(["Delete", "1 [5]4", "CLEAR"]);
});
