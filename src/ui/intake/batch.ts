/** Several files at once. Each picture's level joins the player's own, and the level files become one collection. */

import { InputError } from "../../input/input-error.ts";
import { type Message, message } from "../../input/message.ts";
import { adviceFor, type Reading } from "../../vision/reading.ts";
import { sentence, t } from "../../words/say.ts";
import { reader } from "../../workers/bridges.ts";
import { addFile, BATCH, lastBatch, showCollection } from "../collections/collections.ts";
import { canReadPictures, tooOld } from "../device.ts";
import { messageFor, notify } from "../notices.ts";
import { arrive, arriveAtEnd, keepPicture } from "./arrival.ts";
import { restoreBackup } from "./backups.ts";
import { contentOf } from "./content.ts";
import { checkCount, type LevelsRead, readLevels, withoutExtension } from "./level-text.ts";

export interface BatchFile {
  name: string;
  /** Or why it could not be read. */
  copy: Promise<Blob | Error>;
}

/** The quotes keep a file's name from being capitalised. */
const about = (name: string, text: string): string => `“${name}”: ${text}`;

export async function readBatch(
  files: readonly BatchFile[],
  signal: AbortSignal,
  onProgress: (progress: Message) => void,
): Promise<void> {
  const ids = new Set<string>();
  const names: string[] = [];
  const { levels, problems, warnings }: LevelsRead = { levels: [], problems: [], warnings: [] };

  async function take({ name, copy }: BatchFile): Promise<void> {
    const file = await copy;
    if (file instanceof Error) throw file;
    const content = await contentOf(new Uint8Array(await file.arrayBuffer()), name);
    if (content.kind === "picture") return void ids.add(await addPicture(file, name, signal));
    if (content.kind === "backup") return restoreBackup(content.text);
    const read = await readLevels(content.text, signal);
    if (read.levels.length > 0) names.push(withoutExtension(name));
    levels.push(...read.levels);
    problems.push(...read.problems.map((problem) => about(name, sentence(problem))));
    warnings.push(...read.warnings.map((warning) => about(name, warning)));
  }
  for (const [index, file] of files.entries()) {
    onProgress(message("batch.progress", { number: index + 1, count: files.length }));
    await take(file).catch((error) => signal.aborted || problems.push(about(file.name, sentence(messageFor(error)))));
    if (signal.aborted) return;
    checkCount(levels);
  }

  const name = names.length > 3 ? `${names[0]} … ${names.at(-1)}` : names.join(", ");
  const collection = levels.length > 0 && (await addFile(levels, { name, problems, warnings }));
  if (collection && ids.size === 0) return showCollection(collection);
  // Backups alone have said what they brought.
  if (ids.size + problems.length === 0) return;
  lastBatch.value = { ids: [...ids], problems };
  showCollection(BATCH);
  if (!collection) return;
  const action = { label: t("intake.open"), run: () => showCollection(collection) };
  notify({ topic: "file", text: t("batch.alsoFiles", { name }), action });
}

/** Returns the id of its level. */
async function addPicture(file: Blob, name: string, signal: AbortSignal): Promise<string> {
  if (!canReadPictures.peek()) throw tooOld();
  const reading = await reader.run<Reading>((api) => api.read(file), { signal });
  if (reading.kind !== "level") {
    const ended = reading.kind === "not-game" ? undefined : await arriveAtEnd(reading);
    if (ended) return ended.id;
    const { code, values } = adviceFor(reading);
    throw new InputError(code, values);
  }
  if (reading.isOneOfSeveral) notify({ topic: "reader", text: about(name, t("advice.several")) });
  const { id, picture } = await arrive(reading, signal);
  if (picture) await keepPicture(picture, file, reading.outline);
  return id;
}
