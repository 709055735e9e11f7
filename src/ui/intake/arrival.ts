/** Keeps one level in one row, however often and however far on its pictures come in. */

import { isBegun } from "../../coach/level/attempt.ts";
import { openDoubts } from "../../coach/level/record.ts";
import { sightingOf, wasRead } from "../../coach/level/sighting.ts";
import { newId } from "../../storage/kind.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { addSighting, levelsLike } from "../../storage/sightings.ts";
import type { Quad } from "../../vision/geometry/shapes.ts";
import type { LevelReading } from "../../vision/reading.ts";
import { t } from "../../words/say.ts";
import { reader, solver } from "../../workers/bridges.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { current, open } from "../current.ts";
import { flash } from "../notices.ts";
import { route } from "../router.ts";
import { levels, pictures } from "../stores.ts";

export interface Arrived extends LevelEntry {
  /** The name that the picture is to be stored under, if it has become the level's own. */
  picture?: string;
}

/** Stores what a picture says: a new level, or what has happened in a known one. */
export async function arrive(reading: LevelReading, signal?: AbortSignal): Promise<Arrived> {
  const sighting = sightingOf(reading, newId());
  const known = levelsLike(levels, sighting.draft);
  const match =
    known.length > 0 ? await solver.run((api) => api.matchSighting(sighting, known)).catch(() => undefined) : undefined;
  signal?.throwIfAborted();

  const entry = addSighting(levels, sighting, match);
  const now = entry.record.source?.picture;
  return { ...entry, picture: now === sighting.picture ? now : undefined };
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
  const known = levelsLike(levels, puzzle, now.id);
  const match =
    known.length > 0 && (await solver.run((api) => api.matchCorrected(now.record, known)).catch(() => undefined));
  const record = match && levels.load(match.id);
  if (!match || !record || current.peek()?.record !== now.record) return;
  goOnWith(levels.change({ id: match.id, record }, match.actions));
  levels.remove(now.id);
  flash(t("play.furtherOn"));
}
