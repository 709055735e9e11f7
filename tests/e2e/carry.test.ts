import { expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { LINK_199, useApp } from "../support/app.ts";
import { LEVEL_2, LEVEL_199 } from "../support/levels.ts";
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

const notificationsOn = (page) => () =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [title, body]),
  );

async function notifying(script, ...first) {
  const before = ({ page }) => page.addInitScript(script);
  const player = await visit(LINK_199, { before, serviceWorkers: "allow", permissions: ["notifications"] });
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await player.tap(...first, "Notify me");
  await player.see("in your notifications");
  return player;
}

it.each([
  ["is missing", () => Object.defineProperty(document, "pictureInPictureEnabled", { value: false }), []],
  ["is only claimed, on iOS", () => Object.assign(navigator, { standalone: true }), []],
  [
    "does nothing",
    () => Object.assign(HTMLVideoElement.prototype, { requestPictureInPicture: () => new Promise(() => {}) }),
    ["Float"],
  ],
  [
    "fails but seems to work, as on Android",
    () => {
      const request = HTMLVideoElement.prototype.requestPictureInPicture;
      HTMLVideoElement.prototype.requestPictureInPicture = function () {
        return request.call(this).finally(() => document.exitPictureInPicture());
      };
    },
    ["Float"],
  ],
])("where floating %s, a notification has the presses", async (_name, script, first) => {
  const { page } = await notifying(script, ...first);
  const presses = expect.stringContaining("1. 7   2. 7   3. 3=>5   4. Inv10   5. Shift>   6. 7");
  await expect.poll(notificationsOn(page)).toEqual([["Level 199 · To win in 6 moves:", presses]]);
});

it("a float is asked for in the tap itself, as Safari wants, and an iPhone is not sent to split screen", async () => {
  const before = ({ page }) =>
    page.addInitScript(() => {
      delete window.Notification;
      HTMLVideoElement.prototype.requestPictureInPicture = async () => {
        window.askedIn = window.event?.type;
        throw new DOMException("not for a stream", "NotSupportedError");
      };
    });
  const { page, tap, see } = await visit(LINK_199, { before, userAgent: "iPhone" });
  await page.waitForFunction(() => document.querySelector("video")?.videoWidth > 0);
  await tap("Float");
  await see("Put Calcsnap on your Home Screen");
  expect(await page.evaluate("askedIn")).toBe("click");
});

it("on iOS a notification follows a lost position, another level and hints, and the old ones go when they can", async () => {
  const player = await notifying(() => {
    Object.assign(navigator, { standalone: true });
    // None can be closed for half a minute, which here lasts until `halfAMinute` is called.
    const [{ close }, later, soon] = [Notification.prototype, [], setTimeout];
    Notification.prototype.close = () => {};
    window.setTimeout = (run, delay, ...rest) => (delay >= 30_000 ? later.push(run) : soon(run, delay, ...rest));
    window.halfAMinute = () => Object.assign(Notification.prototype, { close }) && later.map((run) => run());
    // There a tag replaces nothing, and permission can be asked only in a tap.
    const registration = ServiceWorkerRegistration.prototype;
    const { showNotification, getNotifications } = registration;
    registration.showNotification = function (title, options) {
      return showNotification.call(this, title, { ...options, tag: String(Math.random()) });
    };
    registration.getNotifications = function () {
      return getNotifications.call(this);
    };
    Notification.requestPermission = async () => (window.event?.type === "click" ? "granted" : "denied");
  });
  const titles = async () => (await notificationsOn(player.page)()).map(([title]) => title);
  await player.pick(draw({ ...LEVEL_199, start: 3077, moves: 3 }, { cells: [1, 4, 5, 8] }));
  await expect.poll(titles).toContain("Level 199 · Not winnable now: press CLR");
  // This one is like the first, which is still there, but no longer the newest.
  await player.tap("I pressed CLR");
  await expect.poll(titles).toHaveLength(3);
  await player.pick(draw(LEVEL_2));
  await expect.poll(titles).toContain("Level 2 · To win in 3 moves:");
  await withHints(player);
  await expect.poll(titles).toHaveLength(5);
  for (const [, body] of await notificationsOn(player.page)()) expect(body).toMatch(/^As of .* Only the newest counts/);
  await player.page.evaluate("void halfAMinute()");
  await expect.poll(titles).toEqual(["Level 2 · It can be won in 3 moves"]);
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
