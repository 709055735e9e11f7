/** The player's own levels. None is ever dropped to make room. */
import type { Draft } from "../../calculator/draft.ts";
import { merge } from "../../coach/level/merge.ts";
import { identityOf } from "../../coach/level/puzzle.ts";
import { type LevelRecord, newRecord } from "../../coach/level/record.ts";
import { type Action, reduce } from "../../coach/level/reduce.ts";
import type { Sighting } from "../../coach/level/sighting.ts";
import type { KnownLevels, Match } from "../../coach/tracking/match.ts";
import { mayShow } from "../../coach/tracking/may-show.ts";
import { LEVEL_RECORD } from "./level-record.ts";
import { isSaved, load, loadAll, newId, remove, save, storageChanges } from "./store.ts";

export interface LevelEntry {
  id: string;
  record: LevelRecord;
}

/** A component that calls it follows it. */
export function loadLevel(id: string): LevelRecord | undefined {
  storageChanges.value;
  return load(LEVEL_RECORD, id);
}

/** The one that was opened last comes first. A component that calls it follows it. */
export function allLevels(): LevelEntry[] {
  storageChanges.value;
  const entries = Array.from(loadAll(LEVEL_RECORD), ([id, record]) => ({ id, record }));
  return entries.sort((one, other) => other.record.openedAt - one.record.openedAt);
}

export const isLevelStored = (id: string): boolean => isSaved(LEVEL_RECORD, id) && load(LEVEL_RECORD, id) !== undefined;

/** Acts on the record as it is stored now, since another tab may have changed it. */
export function changeLevel({ id, record }: LevelEntry, actions: readonly Action[], now = Date.now()): LevelEntry {
  const reduced = actions.reduce((next, action) => reduce(next, action, now), load(LEVEL_RECORD, id) ?? record);
  save(LEVEL_RECORD, id, reduced);
  return { id, record: reduced };
}

export function deleteLevel(id: string): void {
  remove(LEVEL_RECORD, id);
  // An earlier release's copy may still be waiting to be moved.
  remove({ name: LEVEL_RECORD.name }, id);
}

export function findLevel(puzzle: Draft, besides?: string): LevelEntry | undefined {
  const identity = identityOf(puzzle);
  return allLevels().find(({ id, record }) => id !== besides && identityOf(record.puzzle) === identity);
}

/** Merges each with the record of the same puzzle, or else adds it. Returns them as they are now kept. */
export function addLevels(entries: readonly LevelEntry[], makeRoom?: () => boolean): LevelEntry[] {
  const known = new Map(allLevels().map((entry) => [identityOf(entry.record.puzzle), entry]));
  return entries.map(({ id, record }) => {
    const same = known.get(identityOf(record.puzzle));
    const entry = same
      ? { id: same.id, record: merge(same.record, record) }
      : { id: load(LEVEL_RECORD, id) ? newId() : id, record };
    save(LEVEL_RECORD, entry.id, entry.record, makeRoom);
    known.set(identityOf(record.puzzle), entry);
    return entry;
  });
}

/** A correction can make one puzzle of two. Returns the entry that is left. */
export function joinTwin({ id, record }: LevelEntry): LevelEntry {
  const twin = findLevel(record.puzzle, id);
  if (!twin) return { id, record };
  const joined = { id: twin.id, record: merge(twin.record, record) };
  save(LEVEL_RECORD, joined.id, joined.record);
  deleteLevel(id);
  return joined;
}

/** The levels that a reading may be of, the latest first. */
export function levelsLike(read: Draft, besides?: string): KnownLevels {
  return allLevels().flatMap(({ id, record }) => (id !== besides && mayShow(read, record) ? [[id, record]] : []));
}

/** Stores what a picture says: what has happened in the level that it matches, or else a new level. */
export function addSighting(sighting: Sighting, match: Match | undefined, now = Date.now()): LevelEntry {
  const record = match && loadLevel(match.id);
  if (!record) return addLevels([{ id: newId(), record: newRecord(sighting.draft, now, sighting) }])[0];
  const entry = joinTwin(changeLevel({ id: match.id, record }, [{ type: "opened" }, ...match.actions], now));
  // A twin's presses are older than this picture.
  const seen = match.actions.filter(({ type }) => type === "gameSeen");
  return entry.id === match.id ? entry : changeLevel(entry, seen, now);
}
