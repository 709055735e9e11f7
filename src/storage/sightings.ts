/** What a picture does to the stored levels. */
import type { Draft } from "../calculator/draft.ts";
import { goalsOf } from "../coach/level/puzzle.ts";
import { newRecord } from "../coach/level/record.ts";
import type { Sighting } from "../coach/level/sighting.ts";
import type { KnownLevels, Match } from "../coach/tracking/match.ts";
import { mayShow } from "../coach/tracking/may-show.ts";
import { puzzleAt } from "./collection-doubts.ts";
import type { CollectionRecord } from "./collection-record.ts";
import type { LevelEntry, Levels } from "./levels.ts";

/** The levels that a reading may be of, the latest first. */
export function levelsLike(levels: Levels, read: Draft, besides?: string): KnownLevels {
  return levels.all().flatMap(({ id, record }) => (id !== besides && mayShow(read, record) ? [[id, record]] : []));
}

/** The same among the levels of collections, as they would be stored. */
export function listedLike(levels: Levels, collections: Iterable<CollectionRecord>, read: Draft): KnownLevels {
  const goals = goalsOf(read);
  return [...collections]
    .flatMap((collection) =>
      collection.levels.flatMap((level, index) =>
        level.goals.some((goal) => goals.includes(String(goal))) ? puzzleAt(collection, index) : [],
      ),
    )
    .flatMap(({ puzzle, unclear }) => (unclear ? [] : levels.latest(levels.entryFor(newRecord(puzzle, 0)))))
    .map(({ id, record }) => [id, record]);
}

/** Stores what a picture says: what has happened in the level that it matches, or else a new level. */
export function addSighting(
  levels: Levels,
  sighting: Sighting,
  match: Match | undefined,
  now = Date.now(),
): LevelEntry {
  if (!match) return levels.join(levels.entryFor(newRecord(sighting.draft, now, sighting)));
  const { id, record } = match;
  const entry = levels.change({ id, record }, [{ type: "opened" }, ...match.actions], now);
  if (record.source?.picture) levels.releasePicture(record.source.picture);
  // A twin's presses are older than this picture.
  const seen = match.actions.slice(-1).filter(({ type }) => type === "gameSeen");
  return entry.id === id ? entry : levels.change(entry, seen, now);
}
