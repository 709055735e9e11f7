import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { open } from "../current.ts";
import { notify } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { deleteEntry, type Entry, loadSnapshot, recentEntries, saveEntry, twinsOf } from "../storage/history.ts";
import { storageChanges } from "../storage/store.ts";
import { LevelSummary, nameOf } from "./level-summary.tsx";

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
            <LevelSummary draft={entry.level.draft} snapshot={loadSnapshot(entry.id)} onOpen={() => open(entry)} />
            <Button
              look="quiet"
              icon="trash"
              label={`Delete ${nameOf(entry.level.draft)}`}
              onClick={() => discard(entry)}
            />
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
  twinsOf(entry).forEach(deleteEntry);
  notify({
    topic: "deleted",
    text: `Deleted ${nameOf(entry.level.draft)}.`,
    action: { label: "Undo", run: () => saveEntry(entry, snapshot) },
  });
}
