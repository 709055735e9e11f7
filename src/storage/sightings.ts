/** What a picture does to the stored levels. */
import type { Draft } from "../calculator/draft.ts";
import { newRecord } from "../coach/level/record.ts";
import type { Sighting } from "../coach/level/sighting.ts";
import type { KnownLevels, Match } from "../coach/tracking/match.ts";
import { mayShow } from "../coach/tracking/may-show.ts";
import type { LevelEntry, Levels } from "./levels.ts";

/** The levels that a reading may be of, the latest first. */
export function levelsLike(levels: Levels, read: Draft, besides?: string): KnownLevels {
  return levels.all().flatMap(({ id, record }) => (id !== besides && mayShow(read, record) ? [[id, record]] : []));
}

/** Stores what a picture says: what has happened in the level that it matches, or else a new level. */
export function addSighting(
  levels: Levels,
  sighting: Sighting,
  match: Match | undefined,
  now = Date.now(),
): LevelEntry {
  const record = match && levels.load(match.id);
  if (!record) return levels.join(levels.entryFor(newRecord(sighting.draft, now, sighting)));
  const entry = levels.change({ id: match.id, record }, [{ type: "opened" }, ...match.actions], now);
  if (record.source?.picture) levels.releasePicture(record.source.picture);
  // A twin's presses are older than this picture.
  const seen = match.actions.filter(({ type }) => type === "gameSeen");
  return entry.id === match.id ? entry : levels.change(entry, seen, now);
}
