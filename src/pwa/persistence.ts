import * as v from "valibot";
import { isSafariTab } from "../ui/device.ts";
import { notify } from "../ui/notices.ts";
import { route } from "../ui/router.ts";
import { collectionRecords } from "../ui/storage/collections.ts";
import type { Kind } from "../ui/storage/kind.ts";
import { LEVEL_RECORD } from "../ui/storage/level-record.ts";
import { hasAnyOf, load, save, storageChanges } from "../ui/storage/store.ts";
import { t } from "../words/say.ts";

/** What has been done once on this device. It is no setting, since a backup must not take it to another. */
const DONE: Kind<boolean> = { name: "done", schema: v.boolean() };

function isFirstTime(name: string): boolean {
  return !load(DONE, name) && save(DONE, name, true);
}

/** A browser may clear a site's storage by itself. Once the player has something to lose, this guards against it. */
export function protectStorage(): void {
  const hasSomethingToLose = (): boolean =>
    hasAnyOf(LEVEL_RECORD, { name: "calendar" }) || Boolean(collectionRecords.peek()?.size);
  // Firefox asks the player, so once is enough. Others decide by themselves, and favour an installed app.
  const request = matchMedia("(display-mode: standalone)").matches ? "persist-installed" : "persist";
  storageChanges.subscribe(() => {
    if (!load(DONE, request) && hasSomethingToLose() && isFirstTime(request))
      navigator.storage?.persist?.().catch(() => {});
  });
  // On the first screen, and not over an answer.
  route.subscribe(({ screen }) => {
    const text = t("storage.safari");
    if (screen === "" && isSafariTab() && hasSomethingToLose() && isFirstTime("safari"))
      notify({ topic: "safari", text });
  });
}
