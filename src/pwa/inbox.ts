/** Carries shared pictures from the service worker to the page that it then opens. */
const CACHE = "calcsnap-inbox";

/** The route at which the page looks in the inbox. */
export const INBOX_SCREEN = "shared";

/** In milliseconds. A picture that has waited longer was left by an earlier share, and must not pass for a new one. */
const FRESH = 60_000;

/** Android may repeat a share with no file, which leaves the picture that came just before. */
export async function putInInbox(files: readonly Blob[]): Promise<void> {
  if (files.length === 0) return;
  const cache = await caches.open(CACHE);
  await empty(cache);
  const headers = { "shared-at": String(Date.now()) };
  for (const [index, file] of files.entries())
    await cache.put(`shared-picture${index || ""}`, new Response(file, { headers }));
}

export async function lookInInbox(): Promise<Blob[]> {
  const cache = await caches.open(CACHE);
  const ageOf = ({ headers }: Response): number => Date.now() - Number(headers.get("shared-at"));
  return Promise.all(
    (await cache.matchAll()).filter((response) => ageOf(response) < FRESH).map((response) => response.blob()),
  );
}

/** Only once its pictures have been read, since a repeated share loads the page anew, perhaps in the middle of that. */
export async function emptyInbox(): Promise<void> {
  await empty(await caches.open(CACHE));
}

async function empty(cache: Cache): Promise<void> {
  await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
}
