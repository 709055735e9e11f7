import { host } from "../ui/host.ts";
import { dismiss, notify } from "../ui/notices.ts";
import { t } from "../words/say.ts";
import { ask } from "./requests.ts";
import { watchForUpdates } from "./updates.ts";

function settled(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => void (worker?.state === "installing" || resolve());
    worker?.addEventListener("statechange", check);
    check();
  });
}

/** Makes sure that all of the app is cached, and says whether it is. A browser may clear the cache at any time. */
async function fillCache(): Promise<boolean> {
  const registration = await navigator.serviceWorker.register("sw.js");
  watchForUpdates(registration);
  const wasInstalled = registration.active !== null;
  await settled(registration.installing);
  if (!registration.active && !registration.waiting) return false;

  const { active } = await navigator.serviceWorker.ready;
  if (!active) return false;
  host.worksOffline.value = await ask(active, "CHECK");
  if (wasInstalled) await registration.update().catch(() => {});
  await settled(registration.installing);
  // The host may no longer have this version's files. The one that is waiting is complete, and is announced.
  if (host.worksOffline.peek() || registration.waiting) return true;
  host.worksOffline.value = await ask(active, "REFILL");
  return host.worksOffline.peek();
}

export function keepOffline(): void {
  let isBusy = false;
  async function check(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    dismiss("offline");
    // Registering is refused in some private windows. The app works all the same.
    const isWell = await fillCache().catch(() => true);
    isBusy = false;
    const text = t("install.unfinished");
    if (!isWell) notify({ topic: "offline", text, action: { label: t("common.tryAgain"), run: check } });
  }
  if (document.readyState === "complete") check();
  else addEventListener("load", check);
  addEventListener("online", check);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
