import * as v from "valibot";
import type { Kind } from "../storage/kind.ts";
import { LEVEL_RECORD } from "../storage/level-record.ts";
import { isSafariTab } from "../ui/device.ts";
import { notify } from "../ui/notices.ts";
import { route } from "../ui/router.ts";
import { collections, store } from "../ui/stores.ts";
import { t } from "../words/say.ts";

/** What has been done once on this device. It is no setting, since a backup must not take it to another. */
const DONE: Kind<boolean> = { name: "done", version: 1, schema: v.boolean() };

function isFirstTime(name: string): boolean {
  return !store.load(DONE, name) && store.save(DONE, name, true);
}

/** A browser may clear a site's storage by itself. Once the player has something to lose, this guards against it. */
export function protectStorage(): void {
  const hasSomethingToLose = (): boolean =>
    [LEVEL_RECORD, { name: "calendar" }].some((kind) => store.idsOf(kind).ids.length > 0) ||
    Boolean(collections.known.peek()?.records.size);
  // Firefox asks the player, so once is enough. Others decide by themselves, and favour an installed app.
  const request = matchMedia("(display-mode: standalone)").matches ? "persist-installed" : "persist";
  function protect(): void {
    if (!store.load(DONE, request) && hasSomethingToLose() && isFirstTime(request))
      navigator.storage?.persist?.().catch(() => {});
  }
  store.watch(protect);
  collections.known.subscribe(protect);
  // On the first screen, and not over an answer.
  route.subscribe(({ screen }) => {
    const text = t("storage.safari");
    if (screen === "" && isSafariTab() && hasSomethingToLose() && isFirstTime("safari"))
      notify({ topic: "safari", text });
  });
}
