import * as v from "valibot";
import { draftOf } from "../calculator/draft.ts";
import type { FileLevel } from "../calculator/notation/doubt.ts";
import type { Level } from "../calculator/rules/level.ts";
import { greater } from "../input/join.ts";
import type { Kind } from "./kind.ts";
import { StoredDoubt } from "./level-parts.ts";

/** A level file that the player has opened. */
export interface CollectionRecord {
  /** As they were read, so that the same file is known again. */
  levels: FileLevel[];
  /** What the player has said about their doubts, by each level's place and the doubt's field. */
  answers?: Record<string, Answer>;
  /** The file that they last came from. `problems` says what was wrong with the rest of it, and `warnings` what was left out. */
  file: { name: string; problems: string[]; warnings: string[]; openedAt: number };
  /** The player's own name for it. */
  renamed?: { name: string; at: number };
}

interface Answer {
  text: string;
  at: number;
}

export const nameOfCollection = ({ file, renamed }: CollectionRecord): string => (renamed ?? file).name;

export function hasSameLevels(one: CollectionRecord, other: CollectionRecord): boolean {
  const textOf = (level: Level): string => JSON.stringify(draftOf(level));
  return (
    one.levels.length === other.levels.length &&
    one.levels.every((level, at) => textOf(level) === textOf(other.levels[at]))
  );
}

/** Joins two records of the same levels. */
export function mergeCollections(one: CollectionRecord, other: CollectionRecord): CollectionRecord {
  const asked = Object.keys({ ...one.answers, ...other.answers }).sort();
  const answerTo = (name: string): Answer =>
    greater(one.answers?.[name], other.answers?.[name], (answer) => [answer?.at ?? 0]) as Answer;
  return {
    // An earlier release noted no doubts.
    levels: greater(one.levels, other.levels, (levels) => [levels.filter(({ doubts }) => doubts).length]),
    answers: (one.answers ?? other.answers) && Object.fromEntries(asked.map((name) => [name, answerTo(name)])),
    file: greater(one.file, other.file, ({ openedAt }) => [openedAt]),
    renamed: greater(one.renamed, other.renamed, (renamed) => [renamed?.at ?? 0]),
  };
}

// Only the shape, which is quick for thousands. A level is checked in full when it is opened.
const LevelShape = v.object({
  level: v.optional(v.number()),
  start: v.number(),
  goals: v.array(v.union([v.number(), v.string()])),
  moves: v.number(),
  buttons: v.array(v.string()),
  portal: v.optional(v.object({ entry: v.number(), exit: v.number() })),
  storeIsFree: v.optional(v.boolean()),
  stored: v.optional(v.number()),
  doubts: v.optional(v.array(StoredDoubt)),
});

export const COLLECTION_RECORD: Kind<CollectionRecord> = {
  name: "collection",
  version: 2,
  schema: v.object({
    levels: v.array(LevelShape),
    answers: v.optional(v.record(v.string(), v.object({ text: v.string(), at: v.number() }))),
    file: v.object({
      name: v.string(),
      problems: v.array(v.string()),
      warnings: v.array(v.string()),
      openedAt: v.number(),
    }),
    renamed: v.optional(v.object({ name: v.string(), at: v.number() })),
  }),
  merge: mergeCollections,
};
