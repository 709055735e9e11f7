/** Many levels at once, as from a backup. The time is in proportion to their number. */
import { batch } from "@preact/signals-core";
import { isCorrectionOf } from "../coach/level/merge.ts";
import { identityOf } from "../coach/level/puzzle.ts";
import { newId } from "./kind.ts";
import { LEVEL_RECORD } from "./level-record.ts";
import type { LevelEntry } from "./levels.ts";
import type { Stores } from "./stores.ts";

/** Merges each with the record of the same puzzle, or with its own earlier or later form, or else adds it. */
export function addLevels({ store, levels }: Stores, entries: readonly LevelEntry[]): { id: string; isNew: boolean }[] {
  const own = levels.all();
  const ids = new Map(own.map(({ id, record }) => [identityOf(record.puzzle), id]));
  // A puzzle that is on both sides is a level in its own right, whatever else has been made from it.
  const arriving = new Set(entries.map(({ record }) => identityOf(record.puzzle)));
  const forms = new Map(
    own
      .filter(({ record }) => !arriving.has(identityOf(record.puzzle)))
      .flatMap((entry) => originsOf(entry).map((origin) => [origin, entry])),
  );
  return batch(() =>
    entries.map((entry) => {
      const { record } = entry;
      const form = originsOf(entry)
        .map((origin) => forms.get(origin))
        .find((other) => other && (isCorrectionOf(other.record, record) || isCorrectionOf(record, other.record)));
      const known = ids.get(identityOf(record.puzzle)) ?? form?.id;
      const id = known ?? (store.textOf(LEVEL_RECORD, entry.id) === null ? entry.id : newId());
      store.join(LEVEL_RECORD, id, record);
      ids.set(identityOf(record.puzzle), id);
      return { id, isNew: known === undefined };
    }),
  );
}

/** What two forms of one level may have in common. */
function originsOf({ id, record: { source } }: LevelEntry): string[] {
  return source?.picture ? [id, source.picture] : [id];
}
