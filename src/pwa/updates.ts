import { Workbox } from "workbox-window";
import { host } from "../ui/host.ts";
import { dismiss, notify } from "../ui/notices.ts";

/** Registering fails with no network, and is refused in some private windows. The app works all the same. */
function ignore(): void {}

/** Registers the service worker. A new version waits until the player agrees to it. */
export function keepOfflineAndFresh(): void {
  const workbox = new Workbox("sw.js");
  let hasAgreed = false;
  const reload = (): void => location.reload();

  workbox.addEventListener("waiting", () => {
    function run(): void {
      hasAgreed = true;
      workbox.messageSkipWaiting();
    }
    notify({ topic: "update", text: "A new version is ready.", action: { label: "Update", run } });
  });

  let hadController = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hasAgreed) reload();
    else if (hadController)
      notify({
        topic: "update",
        text: "Calcsnap was updated in another tab.",
        action: { label: "Reload", run: reload },
      });
    hadController = true;
  });

  navigator.serviceWorker.ready.then(() => {
    host.worksOffline.value = true;
    dismiss("offline");
  });

  // A failed download leaves no registration behind, so trying again means registering again.
  async function download(): Promise<void> {
    const registration = await navigator.serviceWorker.register("sw.js");
    watch(registration);
    if (registration.active) await registration.update();
  }
  function retry(): void {
    dismiss("offline");
    download().catch(ignore);
  }
  function reportFailure(): void {
    if (host.worksOffline.peek()) return;
    notify({
      topic: "offline",
      text: "The download for offline use did not finish.",
      action: { label: "Try again", run: retry },
    });
  }
  function watch({ installing }: ServiceWorkerRegistration): void {
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reportFailure());
  }

  workbox.register().then((registration) => registration && watch(registration), ignore);
  addEventListener("online", retry);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || retry());
}
