/** Keeps this tab in step with the others, and tells the player of all that storage could not do. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { hasOldRecords } from "../storage/upgrade/first-look.ts";
import { t } from "../words/say.ts";
import { dismiss, type Notice, notices, notify } from "./notices.ts";
import { collections, database, store, stores } from "./stores.ts";

/** In milliseconds: how long the app's start waits for old pictures and collections to reach the database. */
const PATIENCE = 3000;

export async function upgradeIfNeeded(): Promise<void> {
  if (!hasOldRecords(store)) return;
  const { rest } = await (await import("../storage/upgrade/upgrade.ts")).upgradeStorage(stores);
  await Promise.race([rest, new Promise((resume) => setTimeout(resume, PATIENCE))]);
}

export const offerReload = (): Notice["action"] => ({ label: t("common.reload"), run: () => location.reload() });

export function followStorage(): void {
  function refresh(): void {
    store.refresh();
    collections.fetch();
  }
  refresh();
  addEventListener("storage", () => store.refresh());
  // Coming back is when a database that was lost may answer again, and leaving is the last chance to write.
  document.addEventListener("visibilitychange", () => isTroubled() && refresh());
  const otherTabs = Object.assign(new BroadcastChannel("calcsnap-collections"), {
    onmessage: () => collections.fetch(),
  });
  collections.writes.subscribe((count) => count > 0 && otherTabs.postMessage(count));

  tellWhile(hasUnsaved, "storage", () => ({ text: t("storage.full") }));
  tellWhile(isOutOfReach, "unreachable", () => ({
    text: store.isReachable.peek() ? t("storage.noDatabase") : t("storage.noLevels"),
    action: offerReload(),
  }));
  offerWaysBack();
}

const hasUnsaved = computed(() => store.hasUnsaved.value || collections.hasUnsaved.value);
const isOutOfReach = computed(() => !store.isReachable.value || !database.isReachable.value);
const isTroubled = (): boolean => hasUnsaved.peek() || isOutOfReach.peek();

function tellWhile(trouble: ReadonlySignal<boolean>, topic: string, about: () => Omit<Notice, "topic">): void {
  trouble.subscribe((isSo) => (isSo ? notify({ topic, ...about() }) : dismiss(topic)));
}

function offerWaysBack(): void {
  const topic = "passed over";
  let [first, told] = [0, 0];
  store.passedOver.subscribe((all) => {
    // What the player has neither dismissed nor undone stays on offer.
    if (!notices.peek().some((notice) => notice.topic === topic)) first = told;
    told = all.length;
    const ways = all.slice(first);
    if (ways.length === 0) return;
    const action = { label: t("common.undo"), run: () => ways.map((way) => way()) };
    notify({ topic, text: t("storage.passedOver", { count: ways.length }), action });
  });
}
