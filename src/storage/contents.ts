/** Records from elsewhere, as from a backup or an earlier release, and how they join those that are here. */
import { batch } from "@preact/signals-core";
import * as v from "valibot";
import { addLevels } from "./add-levels.ts";
import { addCalendars, CALENDAR_RECORD, DAY_RECORD } from "./calendars.ts";
import { COLLECTION_RECORD } from "./collection-record.ts";
import { GAME_RECORD } from "./games.ts";
import { type Kind, parseRecord, type Versioned } from "./kind.ts";
import { LEVEL_RECORD } from "./level-record.ts";
import { PICTURE_AS_TEXT } from "./picture-text.ts";
import { settingOf } from "./settings.ts";
import type { Stores } from "./stores.ts";

export interface WrittenRecord extends Versioned {
  kind: string;
  id: string;
}

const SETTING = settingOf(v.nonNullish(v.unknown()));

/** The kinds that lie in `localStorage`, and all that a backup holds. */
export const SMALL_KINDS = [LEVEL_RECORD, CALENDAR_RECORD, DAY_RECORD, GAME_RECORD, SETTING] as Kind<unknown>[];
const KINDS = [...SMALL_KINDS, COLLECTION_RECORD, PICTURE_AS_TEXT] as Kind<unknown>[];

export class Contents {
  /** Those that are damaged, or of a kind or a version that this release does not know. */
  readonly unreadable: WrittenRecord[] = [];
  private readonly records = new Map(KINDS.map((kind) => [kind, new Map<string, unknown>()]));

  constructor(written: readonly WrittenRecord[]) {
    for (const one of written) {
      const kind = KINDS.find(({ name }) => name === one.kind);
      const record = kind && parseRecord(kind, one);
      if (kind && record !== undefined) this.of(kind).set(one.id, record);
      else this.unreadable.push(one);
    }
  }

  /** By their ids. */
  of<T>(kind: Kind<T>): Map<string, T> {
    return this.records.get(kind as Kind<unknown>) as Map<string, T>;
  }
}

export const isTooNew = ({ kind, version }: WrittenRecord): boolean =>
  KINDS.some((known) => known.name === kind && known.version < version);

/** Of levels, collections and calendars. */
export interface Added {
  /** How many are new, and stored. */
  fresh: number;
  /** How many wait in memory, whether they are new or not. */
  unsaved: number;
}

export async function addContents(stores: Stores, contents: Contents): Promise<Added> {
  const { store, levels, collections, pictures } = stores;
  const results = batch(() => {
    // These are tiny, and go first, so that they fit if anything does.
    for (const [game, record] of contents.of(GAME_RECORD)) store.join(GAME_RECORD, game, record);
    for (const [name, value] of contents.of(SETTING)) store.join(SETTING, name, value);
    const calendars = addCalendars(store, contents.of(CALENDAR_RECORD), contents.of(DAY_RECORD));
    const added = addLevels(
      stores,
      Array.from(contents.of(LEVEL_RECORD), ([id, record]) => ({ id, record })),
    );
    return [
      ...calendars.map(({ id, isNew }) => ({ isNew, isSaved: store.isSaved(CALENDAR_RECORD, id) })),
      ...added.map(({ id, isNew }) => ({ isNew, isSaved: store.isSaved(LEVEL_RECORD, id) })),
    ];
  });
  for (const [id, record] of contents.of(COLLECTION_RECORD)) results.push(await collections.add(record, id));

  const wanted = new Set(levels.all().map(({ record }) => record.source?.picture));
  for (const [id, picture] of contents.of(PICTURE_AS_TEXT)) {
    // A database that has failed would keep the player waiting for each one.
    if (wanted.has(id) && !(await pictures.save(id, picture))) break;
  }
  return {
    fresh: results.filter(({ isNew, isSaved }) => isNew && isSaved).length,
    unsaved: results.filter(({ isSaved }) => !isSaved).length,
  };
}
