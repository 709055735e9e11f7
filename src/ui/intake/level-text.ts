import { draftOf } from "../../calculator/draft.ts";
import { levelsIn } from "../../calculator/notation/level-file.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import { say, t } from "../../words/say.ts";
import { addFile, showCollection } from "../collections/collections.ts";
import { entryFor, open } from "../current.ts";

const MOST_PROBLEMS = 100;
const AT_A_TIME = 200;

/** Lets the page answer during a long file. */
const breath = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** One level is opened, and more become a collection. Text that was pasted has no file's name. */
export async function readLevels(text: string, signal: AbortSignal, fileName?: string): Promise<void> {
  const levels: Level[] = [];
  const problems: string[] = [];
  for (const entry of levelsIn(text)) {
    if (entry instanceof InputError) problems.push(say(entry.complaint));
    else levels.push(entry);
    if (levels.length > LIMITS.collection) throw new InputError("file.manyLevels", { most: LIMITS.collection });
    if ((levels.length + problems.length) % AT_A_TIME === 1) await breath();
    if (signal.aborted) return;
  }
  if (levels.length === 0) throw new InputError("file.noLevel", { isPasted: fileName === undefined, why: problems[0] });
  if (levels.length === 1 && problems.length === 0) return open(entryFor(draftOf(levels[0])));
  const name = fileName?.replace(/(?<=.)\.\w{1,5}$/, "") || t("collection.pasted");
  const id = await addFile(name, levels, problems.slice(0, MOST_PROBLEMS));
  if (!signal.aborted) showCollection(id);
}
