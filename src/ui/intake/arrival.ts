/** Keeps one level in one row, however often and however far on its pictures come in. */

import { isBegun } from "../../coach/level/attempt.ts";
import { levelOf, numbersAgree } from "../../coach/level/puzzle.ts";
import { openDoubts } from "../../coach/level/record.ts";
import { sightingOf, wasRead } from "../../coach/level/sighting.ts";
import { newId } from "../../storage/kind.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { addSighting, levelsLike, listedLike } from "../../storage/sightings.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import type { LevelReading, OtherScreen } from "../../vision/reading.ts";
import { t } from "../../words/say.ts";
import { reader, solver } from "../../workers/bridges.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { current, open } from "../current.ts";
import { flash } from "../notices.ts";
import { route } from "../router.ts";
import { collections, levels, pictures } from "../stores.ts";

export interface Arrived extends LevelEntry {
  /** The name that the picture is to be stored under, if it has become the level's own. */
  picture?: string;
}

/** Stores what a picture says: a new level, or what has happened in a known one. */
export async function arrive(reading: LevelReading, signal?: AbortSignal): Promise<Arrived> {
  const sighting = sightingOf(reading, newId());
  // A picture that is shared to the app may come before the collections have.
  if (!collections.known.peek()) await collections.fetch();
  const known = levelsLike(levels, sighting.draft);
  const listed = listedLike(levels, collections.known.peek()?.records.values() ?? [], sighting.draft);
  const match =
    known.length + listed.length > 0
      ? await solver.run((api) => api.matchSighting(sighting, known, listed)).catch(() => undefined)
      : undefined;
  signal?.throwIfAborted();

  const entry = addSighting(levels, sighting, match);
  const now = entry.record.source?.picture;
  return { ...entry, picture: now === sighting.picture ? now : undefined };
}

/** Stores what WIN or ERROR says, if it is clear which level that is: by its number, or else the one on the screen. */
export async function arriveAtEnd(reading: OtherScreen): Promise<LevelEntry | undefined> {
  const { level, game, kind, showsError } = reading;
  const showing = route.peek().screen === "level" ? current.peek() : undefined;
  const numbered = levels.all().filter(({ record }) => level !== undefined && record.puzzle.level === level);
  const entry = [...numbered, ...(showing ? [showing] : [])].find(
    ({ record: { puzzle, source } }) =>
      levelOf(puzzle) && numbersAgree(puzzle, reading) && (source?.game ?? game) === game,
  );
  if (!entry || (kind !== "won" && !showsError)) return undefined;
  const seen = await solver.run((api) => (showsError ? api.locateDeadEnd(entry.record) : api.locateWin(entry.record)));
  return levels.change(entry, [seen]);
}

/** It never fails, since a level is of use without its picture too. */
export async function keepPicture(id: string, file: Blob, outline?: Quad): Promise<void> {
  const snapshot = await reader.run<Snapshot>((api) => api.snapshot(file, outline)).catch(() => undefined);
  if (snapshot) await pictures.save(id, { content: snapshot.image, type: snapshot.image.type, ratio: snapshot.ratio });
}

/** Once it has been corrected, the open level may turn out to be a known one, or a later position of one. */
export async function rejoin(): Promise<void> {
  const now = current.peek();
  if (!now || !levels.load(now.id)) return;
  function goOnWith(entry: LevelEntry): void {
    const { screen, entryId, within } = route.peek();
    if (entryId === now?.id) open(entry, "replace", { screen, within });
  }
  const joined = levels.joinTwin(now);
  if (joined.id !== now.id) return goOnWith(joined);

  const { source, puzzle, attempt } = now.record;
  const isPlayed = Object.values(attempt.progress).some(({ path, won }) => isBegun(path) || won);
  if (!wasRead(source) || isPlayed || openDoubts(now.record).length > 0) return;
  const listed = listedLike(levels, collections.known.peek()?.records.values() ?? [], puzzle);
  const known = [
    ...levelsLike(levels, puzzle, now.id),
    ...listed.filter(([id, record]) => id !== now.id && record.puzzle.moves !== puzzle.moves),
  ];
  const match =
    known.length > 0 && (await solver.run((api) => api.matchCorrected(now.record, known)).catch(() => undefined));
  if (!match || current.peek()?.record !== now.record) return;
  goOnWith(levels.change(match, match.actions));
  levels.remove(now.id);
  flash(t("play.furtherOn"));
}
