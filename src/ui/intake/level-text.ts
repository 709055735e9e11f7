import type { FileLevel } from "../../calculator/notation/doubt.ts";
import { levelsIn } from "../../calculator/notation/level-file.ts";
import { InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import { puzzleOf } from "../../storage/collection-doubts.ts";
import { say, sentence, t } from "../../words/say.ts";
import { addFile, showCollection } from "../collections/collections.ts";
import { entryFor, open } from "../current.ts";
import { dismiss, notify } from "../notices.ts";

const AT_A_TIME = 200;

/** `problems` are about levels that could not be read, and `warnings` about what was left out. */
export interface LevelsRead {
  levels: FileLevel[];
  problems: string[];
  warnings: string[];
}

/** Lets the page answer during a long file. */
const breath = (): Promise<void> => new Promise((resume) => setTimeout(resume));

export async function readLevels(text: string, signal: AbortSignal): Promise<LevelsRead> {
  const { levels, problems, warnings }: LevelsRead = { levels: [], problems: [], warnings: [] };
  for (const entry of levelsIn(text, { onWarning: (warning) => warnings.push(sentence(say(warning))) })) {
    if (entry instanceof InputError) problems.push(say(entry.complaint));
    else levels.push(entry);
    checkCount(levels);
    if ((levels.length + problems.length) % AT_A_TIME === 1) await breath();
    signal.throwIfAborted();
  }
  return { levels, problems, warnings };
}

export function checkCount(levels: readonly FileLevel[]): void {
  if (levels.length > LIMITS.collection) throw new InputError("file.manyLevels", { most: LIMITS.collection });
}

export const withoutExtension = (fileName: string): string => fileName.replace(/(?<=.)\.\w{1,5}$/, "");

/** One level is opened, and more become a collection. Text that was pasted has no file's name. */
export async function openLevels(text: string, signal: AbortSignal, fileName?: string): Promise<void> {
  const { levels, problems, warnings } = await readLevels(text, signal);
  if (levels.length === 0) throw new InputError("file.noLevel", { isPasted: fileName === undefined, why: problems[0] });
  dismiss("file");
  if (levels.length > 1 || problems.length > 0) {
    const id = await addFile(levels, {
      name: withoutExtension(fileName || t("collection.pasted")),
      problems,
      warnings,
    });
    if (!signal.aborted) showCollection(id);
    return;
  }
  const { puzzle, unclear } = puzzleOf(levels[0]);
  open(entryFor(puzzle, unclear));
  if (warnings.length > 0) notify({ topic: "file", tone: "problem", text: warnings.join("\n") });
}
