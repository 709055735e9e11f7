import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Code } from "../../input/message.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Problem, TextField } from "../controls/field.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { notify } from "../notices.ts";
import { navigate } from "../router.ts";
import { collections } from "../stores.ts";
import { uniqueName } from "../unique-name.ts";
import { useTask } from "../use-task.ts";
import { type Collection, namesBesides } from "./collections.ts";
import { type ExportFormat, exportCollection } from "./export-collection.ts";

const EXPORTS: [ExportFormat, Code][] = [
  ["html", "collection.html"],
  ["markdown", "collection.markdown"],
  ["json", "collection.file"],
];

export function CollectionSheet({ collection, onClose }: { collection: Collection; onClose: () => void }): JSX.Element {
  const { id, record: file } = collection;
  const [name, setName] = useState(collection.name);
  const [wish, setWish] = useState<{ format: ExportFormat; time: number }>();
  const task = useTask(wish, async (options) => wish && exportCollection(collection, wish.format, options));
  const isTaken = uniqueName(name.trim(), namesBesides(id)) !== name.trim();

  function close(): void {
    if (file && !isTaken && name.trim() !== "" && name.trim() !== collection.name)
      collections.save(id, { ...file, renamed: { name: name.trim(), at: Date.now() } });
    onClose();
  }
  function discard(): void {
    if (!file) return;
    navigate({}, "replace");
    collections.save(id, undefined);
    notify({
      topic: "deleted",
      text: t("common.deleted", { name: collection.name }),
      action: { label: t("common.undo"), run: () => collections.save(id, file) },
    });
  }
  const actions = file && (
    <>
      <Button icon="trash" onClick={discard}>
        {t("common.delete")}
      </Button>
      <Button look="primary" onClick={close}>
        {t("common.done")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("common.more")} onClose={close} actions={actions}>
      {file && <TextField label={t("common.name")} keyboard="text" value={name} onInput={setName} />}
      <Problem message={isTaken ? t("collection.nameTaken") : undefined} />
      <div class="stack tight">
        {EXPORTS.map(([format, label]) => (
          <Button key={format} icon="download" once onClick={() => setWish({ format, time: Date.now() })}>
            {t(label)}
          </Button>
        ))}
      </div>
      <TaskStatus task={task} doing={t("task.solving")} />
    </Sheet>
  );
}
