import { notify } from "../ui/notices.ts";
import { t } from "../words/say.ts";
import { ask } from "./requests.ts";

const watched = new WeakSet<ServiceWorkerRegistration>();
let hasAgreed = false;

/**
 * A new version waits until the player agrees to it. Workbox's own events will not do: they stop after the first
 * update that it finds, even if that one's download breaks.
 */
export function watchForUpdates(registration: ServiceWorkerRegistration): void {
  if (watched.has(registration)) return;
  watched.add(registration);

  function update(): void {
    hasAgreed = true;
    if (registration.waiting) ask(registration.waiting, "SKIP_WAITING");
    else location.reload();
  }
  function look(): void {
    registration.installing?.addEventListener("statechange", look);
    if (registration.waiting?.state === "installed" && registration.active)
      notify({ topic: "update", text: t("install.newVersion"), action: { label: t("install.update"), run: update } });
  }
  registration.addEventListener("updatefound", look);
  look();
}

export function reloadAfterUpdates(): void {
  const reload = { label: t("common.reload"), run: (): void => location.reload() };
  let hadController = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hasAgreed) reload.run();
    else if (hadController) notify({ topic: "update", text: t("install.updated"), action: reload });
    hadController = true;
  });
}
