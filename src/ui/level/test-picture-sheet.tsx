import type { JSX } from "preact";
import type { Level } from "../../calculator/rules/level.ts";
import { describeLevel } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { reader } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { saveFile } from "../controls/export.ts";
import { Sheet } from "../controls/sheet.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { useObjectUrl } from "../controls/use-object-url.ts";
import { useTask } from "../use-task.ts";

interface TestPictureProps {
  original: Blob;
  game: 1 | 2;
  level: Level;
  onClose: () => void;
}

/** A misread picture with its right reading makes the reader better. It may be made public, so it is shown first. */
export function TestPictureSheet({ original, game, level, onClose }: TestPictureProps): JSX.Element {
  const task = useTask(level, async (options) => {
    const { makeTestPicture } = await import("../../vision/test-picture.ts");
    const bare = await reader.run<Blob>((api) => api.barePixels(original), options);
    const { storeIsFree: _, ...shown } = level;
    const picture = new Uint8Array(await bare.arrayBuffer());
    return { bare, zip: makeTestPicture({ picture, expected: { kind: "level", game, ...shown } }) };
  });
  const made = task.value;
  function save(): void {
    onClose();
    if (made) saveFile(`calcsnap-test-level-${level.level ?? "unknown"}.zip`, "application/zip", made.zip);
  }
  const actions = (
    <Button look="primary" icon="download" once disabled={!made} onClick={save}>
      {t("doubt.save")}
    </Button>
  );
  return (
    <Sheet title={t("doubt.saveTest")} onClose={onClose} actions={actions}>
      <p>{t("doubt.aboutTest")}</p>
      <TaskStatus task={task} doing={t("task.drawing")} />
      {made && <Preview picture={made.bare} />}
      <p class="note">{describeLevel(level)}</p>
    </Sheet>
  );
}

function Preview({ picture }: { picture: Blob }): JSX.Element {
  return <img class="test-picture" src={useObjectUrl(picture)} alt={t("editor.picture")} />;
}
