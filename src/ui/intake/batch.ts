/** Several pictures at once. Each level joins the player's own, and they are listed together. */

import { InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { adviceFor, type Reading } from "../../vision/reading.ts";
import { sentence, t } from "../../words/say.ts";
import { reader } from "../../workers/bridges.ts";
import { BATCH, lastBatch, showCollection } from "../collections/collections.ts";
import { messageFor } from "../notices.ts";
import { readOnce } from "../parts/read-once.ts";
import { arrive, keepPicture } from "./arrival.ts";

export async function readBatch(
  files: readonly Blob[],
  signal: AbortSignal,
  onProgress: (progress: Message) => void,
): Promise<void> {
  if (files.length > LIMITS.batch) throw new InputError("batch.tooMany", { count: files.length, most: LIMITS.batch });
  // A blob, unlike bytes, may be moved out of memory until its turn comes.
  const copies = files.map((file) =>
    readOnce(file).then(
      (bytes) => new Blob([bytes]),
      (error: Error) => error,
    ),
  );
  const ids = new Set<string>();
  const problems: string[] = [];
  for (const [index, copy] of copies.entries()) {
    onProgress(message("batch.progress", { number: index + 1, count: files.length }));
    const name = files[index] instanceof File ? files[index].name : t("batch.picture", { number: index + 1 });
    await keep(await copy, signal).then(
      (id) => ids.add(id),
      (error) => signal.aborted || problems.push(`${name}: ${sentence(messageFor(error))}`),
    );
    if (signal.aborted) return;
  }
  lastBatch.value = { ids: [...ids], problems };
  showCollection(BATCH);
}

/** Returns the id of its entry. */
async function keep(file: Blob | Error, signal: AbortSignal): Promise<string> {
  if (file instanceof Error) throw file;
  const reading = await reader.run<Reading>((api) => api.read(file), { signal });
  if (reading.kind !== "level") throw new InputError(adviceFor(reading).code);
  const { id, picture } = await arrive(reading, signal);
  if (picture) await keepPicture(picture, file, reading.outline);
  return id;
}
