/** What the page asks of a service worker. The first two answer whether all of the app is cached. */
export type Request = { type: "CHECK" | "REFILL" | "SKIP_WAITING" };

/** Workbox is loaded only now, since the first screen does not need it. */
export async function ask(worker: ServiceWorker, type: Request["type"]): Promise<boolean> {
  return (await import("workbox-window")).messageSW(worker, { type });
}
