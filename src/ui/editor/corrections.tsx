import type { JSX } from "preact";
import { checkDraft, textOf } from "../../calculator/draft.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { correctedFields, gameOf } from "../../coach/level/record.ts";
import { describeField, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { act, type Current } from "../current.ts";
import { notify } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { saveFile } from "../parts/export.ts";

/** What the player has changed since the picture was read, and the way back. */
export function Corrections({ open: { record } }: { open: Current }): JSX.Element | null {
  const { puzzle, source } = record;
  const changes = correctedFields(record).map((field) =>
    t("doubt.changed", {
      field: capitalised(describeField(field)),
      read: describeValue(field, source ? textOf(source.draft, field) : ""),
      now: describeValue(field, textOf(puzzle, field)),
    }),
  );
  if (changes.length === 0) return null;
  return (
    <div class="row corrections">
      <p class="note">{changes.length > 1 ? t("doubt.changes", { count: changes.length }) : changes[0]}</p>
      <Button look="quiet" onClick={() => act({ type: "reverted" })}>
        {t("doubt.restore")}
      </Button>
    </div>
  );
}

/** A misread picture with its right reading is what makes the reader better. */
export function TestPictureButton({ open: { record, original } }: { open: Current }): JSX.Element | null {
  const { level } = checkDraft(record.puzzle);
  if (!original || !level || correctedFields(record).length === 0) return null;
  return (
    <Button icon="download" onClick={() => saveTestPicture(original, gameOf(record), level)}>
      {t("doubt.saveTest")}
    </Button>
  );
}

async function saveTestPicture(file: Blob, game: 1 | 2, { storeIsFree: _, ...level }: Level): Promise<void> {
  const topic = "test picture";
  try {
    const { makeTestPicture } = await import("../../vision/test-picture.ts");
    const picture = new Uint8Array(await file.arrayBuffer());
    const zip = makeTestPicture({ picture, expected: { kind: "level", game, ...level } });
    saveFile(`calcsnap-test-level-${level.level ?? "unknown"}.zip`, "application/zip", zip);
    notify({ topic, text: t("doubt.savedTest") });
  } catch {
    notify({ topic, tone: "problem", text: t("doubt.notSaved") });
  }
}
