import { expect } from "vitest";
import { LINK_199 } from "./app.ts";

/** Runs in the page. Chromium forgets a notification if the list is read while it is being shown, so a test waits for this lock. */
function lockWhileShowing() {
  const { showNotification } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.showNotification = function (title, options) {
    return navigator.locks.request("notifications", () => showNotification.call(this, title, options));
  };
}

export const notificationsOn = (page) => () =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const shown = await navigator.locks.request("notifications", () => registration.getNotifications());
    return shown.map(({ title, body }) => [title, body]);
  });

/** Opens level 199 in a browser that `script` has changed, and asks for a notification. */
export async function notifying(visit, script, ...first) {
  async function before({ page }) {
    await page.addInitScript(lockWhileShowing);
    await page.addInitScript(script);
  }
  const player = await visit(LINK_199, { before, serviceWorkers: "allow", permissions: ["notifications"] });
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await player.tap(...first, "Notify me");
  await player.see("in your notifications");
  return player;
}

export async function expectPressesInNotification({ page }) {
  const presses = expect.stringContaining("1. 7   2. 7   3. 3=>5   4. Inv10   5. Shift>   6. 7");
  await expect.poll(notificationsOn(page)).toEqual([["Level 199 · To win in 6 moves:", presses]]);
}
