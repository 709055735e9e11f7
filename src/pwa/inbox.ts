/** Carries a shared picture from the service worker to the page that it then opens. */
const CACHE = "calcsnap-inbox";
const KEY = "shared-picture";

/** The route at which the page looks in the inbox. */
export const INBOX_SCREEN = "shared";

export async function putInInbox(file: Blob): Promise<void> {
  await (await caches.open(CACHE)).put(KEY, new Response(file));
}

export async function takeFromInbox(): Promise<Blob | undefined> {
  const cache = await caches.open(CACHE);
  const file = await (await cache.match(KEY))?.blob();
  await cache.delete(KEY);
  return file;
}
