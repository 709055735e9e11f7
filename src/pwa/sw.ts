import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { INBOX_SCREEN, putInInbox } from "./inbox.ts";
import type { Request } from "./requests.ts";

// The little that is used of a service worker's scope; its full types clash with the page's.
type Extendable<Kind> = Kind & { waitUntil: (work: Promise<unknown>) => void };
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  skipWaiting: () => Promise<void>;
  clients: {
    matchAll: () => Promise<{ focus: () => Promise<unknown> }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
};

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
clientsClaim();

async function isComplete(): Promise<boolean> {
  const cached = new Set((await (await caches.open(cacheNames.precache)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys().values()].every((key) => cached.has(key));
}

/** Workbox downloads what is missing only while it installs, so this passes for that. */
async function refill(event: Extendable<Event>): Promise<boolean> {
  await precache.install({ type: "install", waitUntil: (work: Promise<unknown>) => event.waitUntil(work) });
  return isComplete();
}

const ANSWERS: Record<Request["type"], (event: Extendable<Event>) => Promise<unknown>> = {
  CHECK: isComplete,
  REFILL: refill,
  SKIP_WAITING: () => self.skipWaiting(),
};

self.addEventListener("message", (anyEvent) => {
  const event = anyEvent as Extendable<MessageEvent<Request>>;
  const answer = ANSWERS[event.data.type](event).catch(() => false);
  event.waitUntil(answer.then((value) => event.ports[0]?.postMessage(value)));
});

// A tap on the notification with the presses leads back to the app.
self.addEventListener("notificationclick", (event) => {
  const opening = self.clients.matchAll().then(([client]) => client?.focus() ?? self.clients.openWindow("./"));
  (event as Extendable<Event>).waitUntil(opening);
});

const SHARE = new URL("share", location.href).href;
const toInbox = async (): Promise<Response> => Response.redirect(new URL(`./#/${INBOX_SCREEN}`, location.href), 303);

// A reload, or a tab that the browser restores, asks for the share's address with no form.
registerRoute(({ url }) => url.origin + url.pathname === SHARE, toInbox);

registerRoute(
  SHARE,
  async ({ request }) => {
    const form = await request.formData().catch(() => new FormData());
    // If this fails, the page finds the inbox empty, and offers the picker.
    await putInInbox([...form.values()].filter((file): file is File => file instanceof File && file.size > 0)).catch(
      () => {},
    );
    return toInbox();
  },
  "POST",
);
