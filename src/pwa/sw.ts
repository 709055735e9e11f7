import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { INBOX_SCREEN, putInInbox } from "./inbox.ts";

// The little that is used of a service worker's scope; its full types clash with the page's.
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
  clients: {
    matchAll: () => Promise<{ focus: () => Promise<unknown> }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
};

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener("message", (event) => {
  if ((event as MessageEvent).data?.type === "SKIP_WAITING") self.skipWaiting();
});

// A tap on the notification with the presses leads back to the app.
self.addEventListener("notificationclick", (event) => {
  const opening = self.clients.matchAll().then(([client]) => client?.focus() ?? self.clients.openWindow("./"));
  (event as Event & { waitUntil: (work: Promise<unknown>) => void }).waitUntil(opening);
});

registerRoute(
  new URL("share", location.href).href,
  async ({ request }) => {
    try {
      const file = (await request.formData()).get("picture");
      if (file instanceof Blob) await putInInbox(file);
    } catch {
      // The page then finds the inbox empty, and says so.
    }
    return Response.redirect(new URL(`./#/${INBOX_SCREEN}`, location.href), 303);
  },
  "POST",
);
