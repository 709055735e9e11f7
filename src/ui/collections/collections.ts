/** Lists of levels: the files that the player has opened, their own levels, and their last batch of pictures. */

import * as v from "valibot";
import type { Draft } from "../../calculator/draft.ts";
import type { FileLevel } from "../../calculator/notation/doubt.ts";
import { openDoubts } from "../../coach/level/record.ts";
import { type FilePuzzle, puzzleAt } from "../../storage/collection-doubts.ts";
import { type CollectionRecord, nameOfCollection } from "../../storage/collection-record.ts";
import type { LevelEntry } from "../../storage/levels.ts";
import { t } from "../../words/say.ts";
import { entryFor, open } from "../current.ts";
import { navigate } from "../router.ts";
import { collections, levels, remembered } from "../stores.ts";
import { uniqueName } from "../unique-name.ts";

export interface ListedLevel extends FilePuzzle {
  number: number | undefined;
  /** If it is one of the player's own. */
  entry?: LevelEntry;
}

export interface Collection {
  id: string;
  name: string;
  levels: ListedLevel[];
  problems: string[];
  /** Only a file has one, and only a file can be renamed and deleted. */
  record?: CollectionRecord;
}

const MOST_PROBLEMS = 100;

export const MINE = "mine";
export const BATCH = "pictures";

/** The levels that the last pictures became, and why the others did not. */
export const lastBatch = remembered("batch", v.object({ ids: v.array(v.string()), problems: v.array(v.string()) }), {
  ids: [],
  problems: [],
});

/** A file may hold thousands, of which a page shows thirty. So each one's draft is made when it is first asked for. */
class LevelOfFile implements ListedLevel {
  private made: FilePuzzle | undefined;

  constructor(
    private readonly record: CollectionRecord,
    private readonly index: number,
  ) {}

  get number(): number | undefined {
    return this.record.levels[this.index].level;
  }

  get puzzle(): Draft {
    this.made ??= puzzleAt(this.record, this.index);
    return this.made.puzzle;
  }

  get unclear(): FilePuzzle["unclear"] {
    return this.puzzle && this.made?.unclear;
  }
}

const listed = new WeakMap<CollectionRecord, ListedLevel[]>();

/** Two files of one name are told apart by a number. */
export function fileCollections(): Collection[] {
  const names = [t("collection.mine")];
  return Array.from(collections.known.value?.records ?? [], ([id, record]) => {
    const levels = listed.get(record) ?? record.levels.map((_, index) => new LevelOfFile(record, index));
    listed.set(record, levels);
    names.push(uniqueName(nameOfCollection(record), names));
    return { id, name: names[names.length - 1], levels, problems: record.file.problems, record };
  });
}

export const isInDoubt = ({ entry, unclear }: ListedLevel): boolean =>
  entry ? openDoubts(entry.record).length > 0 : unclear !== undefined;

export const listingOf = (entry: LevelEntry): ListedLevel => ({
  number: entry.record.puzzle.level,
  puzzle: entry.record.puzzle,
  entry,
});

/** By their numbers, so that opening one does not move it. */
function mine(): Collection {
  const numberOf = ({ record }: LevelEntry): number => record.puzzle.level ?? Number.MAX_SAFE_INTEGER;
  const entries = levels.all().sort((one, other) => numberOf(one) - numberOf(other) || one.id.localeCompare(other.id));
  return { id: MINE, name: t("collection.mine"), levels: entries.map(listingOf), problems: [] };
}

export function collectionOf(id: string): Collection | undefined {
  if (id === MINE) return mine();
  if (id !== BATCH) return fileCollections().find((collection) => collection.id === id);
  const { ids, problems } = lastBatch.value;
  const listings = ids.flatMap((levelId) => {
    const record = levels.load(levelId);
    return record ? listingOf({ id: levelId, record }) : [];
  });
  return { id, name: t("batch.name"), levels: listings, problems };
}

export const allCollections = (): Collection[] => [...fileCollections(), mine()];

export function namesBesides(id?: string): string[] {
  return allCollections().flatMap((other) => (other.id === id ? [] : other.name));
}

/** Returns its id. Levels that are here already are not added again, but they take this file's name and problems. */
export async function addFile(levels: FileLevel[], about: Omit<CollectionRecord["file"], "openedAt">): Promise<string> {
  const file = { ...about, problems: about.problems.slice(0, MOST_PROBLEMS), openedAt: Date.now() };
  return (await collections.add({ levels, file })).id;
}

export function showCollection(id: string, sought = "", how?: "replace"): void {
  navigate({ screen: "levels", query: String(new URLSearchParams({ id, ...(sought && { find: sought }) })) }, how);
}

export function openFrom(
  { id, levels }: Collection,
  index: number,
  sought?: string,
  how: "push" | "replace" = "push",
): void {
  const { puzzle, unclear, entry } = levels[index];
  open(entry ?? entryFor(puzzle, unclear), how, { within: { id, index, sought } });
}
