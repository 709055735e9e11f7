import { expect } from "vitest";
import { LINK_199 } from "./app.ts";

export const notificationsOn = (page) => () =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [title, body]),
  );

/** Opens level 199 in a browser that `script` has changed, and asks for a notification. */
export async function notifying(visit, script, ...first) {
  const before = ({ page }) => page.addInitScript(script);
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
