import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { open, sessionOf } from "../session.ts";
import { deleteEntry, type Entry, loadSnapshot, recentEntries, saveEntry } from "../storage/recent.ts";
import { storageChanges } from "../storage/store.ts";
import { LevelSummary, titleOf } from "./level-summary.tsx";

const FIRST_SHOWN = 3;

export function RecentLevels(): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  storageChanges.value;
  const entries = recentEntries();
  if (entries.length === 0) return null;
  return (
    <section class="stack tight">
      <h2>Recent</h2>
      <ul class="level-list">
        {entries.slice(0, showsAll ? undefined : FIRST_SHOWN).map((entry) => (
          <li key={entry.id}>
            <LevelSummary draft={entry.draft} onOpen={() => open(sessionOf(entry))} />
            <Button look="quiet" icon="trash" label={`Delete ${titleOf(entry.draft)}`} onClick={() => discard(entry)} />
          </li>
        ))}
      </ul>
      {!showsAll && entries.length > FIRST_SHOWN && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          Show all {entries.length}
        </Button>
      )}
    </section>
  );
}

function discard(entry: Entry): void {
  const snapshot = loadSnapshot(entry.id);
  deleteEntry(entry.id);
  notify({
    topic: "deleted",
    text: `Deleted ${titleOf(entry.draft)}.`,
    action: { label: "Undo", run: () => saveEntry(entry, snapshot) },
  });
}
