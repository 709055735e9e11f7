import { t } from "../../words/say.ts";
import { close } from "../current.ts";
import { notices, notify } from "../notices.ts";
import { addLevels, deleteLevel, type LevelEntry } from "../storage/levels.ts";
import { deletePicture, loadPicture, savePicture } from "../storage/pictures.ts";

const TOPIC = "deleted levels";

/** How to bring back each level that has been deleted since the message came up. */
let undos: (() => void)[] = [];

export function discardLevel(entry: LevelEntry, name: string): void {
  const id = entry.record.source?.picture ?? "";
  const picture = loadPicture(id).finally(() => deletePicture(id));
  close(entry.id);
  deleteLevel(entry.id);

  function undo(): void {
    addLevels([entry]);
    picture.then((snapshot) => snapshot && savePicture(id, snapshot));
  }
  const all = [...(notices.peek().some(({ topic }) => topic === TOPIC) ? undos : []), undo];
  undos = all;
  notify({
    topic: TOPIC,
    text: t("common.deleted", { name: all.length > 1 ? t("collection.levels", { count: all.length }) : name }),
    action: { label: t("common.undo"), run: () => all.map((one) => one()) },
  });
}
