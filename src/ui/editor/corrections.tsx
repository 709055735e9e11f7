import type { JSX } from "preact";
import { textOf } from "../../calculator/draft.ts";
import { correctedFields } from "../../coach/level/record.ts";
import { columnsIn } from "../../vision/reading.ts";
import { describeField, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { act, type Current } from "../current.ts";

/** What the player has changed since the picture was read, and the way back. */
export function Corrections({ open: { record } }: { open: Current }): JSX.Element | null {
  const { puzzle, source } = record;
  const changes = correctedFields(record).map((field) =>
    t("doubt.changed", {
      field: capitalised(describeField(field, columnsIn(source?.evidence))),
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
