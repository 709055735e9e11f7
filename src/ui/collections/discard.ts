import type { LevelEntry } from "../../storage/levels.ts";
import { t } from "../../words/say.ts";
import { close } from "../current.ts";
import { notices, notify } from "../notices.ts";
import { levels, pictures } from "../stores.ts";

const TOPIC = "deleted levels";

/** How to bring back each level that has been deleted since the message came up. */
let undos: (() => void)[] = [];

export function discardLevel(entry: LevelEntry, name: string): void {
  const id = entry.record.source?.picture ?? "";
  const picture = pictures.load(id);
  close(entry.id);
  levels.remove(entry.id);

  function undo(): void {
    levels.join(entry);
    picture.then((snapshot) => snapshot && pictures.save(id, snapshot));
  }
  const all = [...(notices.peek().some(({ topic }) => topic === TOPIC) ? undos : []), undo];
  undos = all;
  notify({
    topic: TOPIC,
    text: t("common.deleted", { name: all.length > 1 ? t("collection.levels", { count: all.length }) : name }),
    action: { label: t("common.undo"), run: () => all.map((one) => one()) },
  });
}
