// Each test plays how some real phone fails to float a window, or treats a notification.
import { expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { LINK_199, useApp } from "../support/app.ts";
import { LEVEL_2, LEVEL_199 } from "../support/levels.ts";
import { expectPressesInNotification, notificationsOn, notifying } from "../support/notifications.ts";
import { withHints } from "../support/screens.ts";

// The headless shell has neither floating windows nor notifications.
const visit = useApp(() => ({ isWhole: true }));

it.each([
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
  await expectPressesInNotification(await notifying(visit, script, ...first));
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
  const player = await notifying(visit, () => {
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
