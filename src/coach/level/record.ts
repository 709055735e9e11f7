/** All that is known about one level, as plain data. Only `reduce` and `merge` make a changed one. */
import { type Draft, type Field, textOf, withText } from "../../calculator/draft.ts";
import type { Doubt } from "../../calculator/notation/doubt.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { doubtfulFields, type EvidenceByField } from "../../vision/reading.ts";
import { type Attempt, NOT_BEGUN, type Progress } from "./attempt.ts";
import { differingFields, goalsOf, needsSecondGame } from "./puzzle.ts";
import { type Sighting, wasRead } from "./sighting.ts";

/** What Undo brings back. */
export interface Revision {
  puzzle: Draft;
  /** Doubtful fields that are known to be right. */
  confirmed: Field[];
  /** Where a new picture differs from what the player had set: their value. The puzzle has the picture's until they choose. */
  conflicts?: Conflicts;
  attempt: Attempt;
}

export type Conflicts = Partial<Record<Field, string>>;

export interface LevelRecord extends Revision {
  /** The sighting that the puzzle was read from. Wherever the two differ, the player has made a correction. */
  source?: Sighting;
  /** For a level from a file: the fields that the file could mean in another way. */
  unclear?: Unclear[];
  /** The latest comes last. */
  undo: Revision[];
  redo: Revision[];
  /** Corrections that share a gesture, such as the keystrokes in one field, are undone together. */
  gesture?: string;
  /** In milliseconds since 1970. */
  correctedAt: number;
  openedAt: number;
}

export interface Unclear extends Pick<Doubt, "cause" | "read" | "other"> {
  field: Field;
}

export function newRecord(puzzle: Draft, now: number, source?: Sighting): LevelRecord {
  return {
    puzzle,
    confirmed: [],
    attempt: { progress: {} },
    source,
    undo: [],
    redo: [],
    correctedAt: 0,
    openedAt: now,
  };
}

export function progressIn(record: Revision, goal = chosenGoal(record)): Progress {
  return record.attempt.progress[goal] ?? NOT_BEGUN;
}

export function chosenGoal({ puzzle, attempt: { chosen } }: Revision): string {
  const goals = goalsOf(puzzle);
  return chosen && goals.includes(chosen.goal) ? chosen.goal : (goals[0] ?? "");
}

export function openGoals(record: Revision): string[] {
  return goalsOf(record.puzzle).filter((goal) => !progressIn(record, goal).won);
}

export function gameOf({ source, puzzle }: LevelRecord): 1 | 2 {
  return source?.game ?? (needsSecondGame(puzzle) ? 2 : 1);
}

export function correctedFields({ source, puzzle }: LevelRecord): Field[] {
  return wasRead(source) ? differingFields(source.draft, puzzle) : [];
}

/** What the picture said about the fields that the player has neither corrected nor confirmed. */
export function openEvidence(record: LevelRecord): EvidenceByField {
  const { source, puzzle, confirmed } = record;
  if (!source) return {};
  // One more goal says nothing about those that were read.
  const read = goalsOf(source.draft);
  const keepsGoals = read.length > 0 && read.every((goal) => goalsOf(puzzle).includes(goal));
  const settled = [...confirmed, ...correctedFields(record).filter((field) => field !== "goals" || !keepsGoals)];
  return Object.fromEntries(Object.entries(source.evidence).filter(([field]) => !settled.includes(field as Field)));
}

export const conflictsIn = ({ conflicts = {} }: Revision): Field[] => Object.keys(conflicts) as Field[];

/** All that the player is to be asked about. */
export function openDoubts(record: LevelRecord): Field[] {
  const unclear = (record.unclear ?? [])
    .filter(({ field, read }) => !record.confirmed.includes(field) && textOf(record.puzzle, field) === read)
    .map(({ field }) => field);
  // What Store holds is only a question while there is a Store.
  const hasStore = record.puzzle.cells.includes(KINDS.store.label);
  const misread = doubtfulFields(openEvidence(record)).filter((field) => field !== "stored" || hasStore);
  return [...new Set([...conflictsIn(record), ...unclear, ...misread])];
}

/** The fields that the player has answered for, by correcting or confirming them. */
export function setFields(record: LevelRecord): Field[] {
  return [...new Set([...conflictsIn(record), ...record.confirmed, ...correctedFields(record)])];
}

/** The puzzle with the player's own values, also where a picture has put them in question. */
export function puzzleAsSet(record: Revision): Draft {
  const { puzzle, conflicts = {} } = record;
  return conflictsIn(record).reduce((draft, field) => withText(draft, field, conflicts[field] ?? ""), puzzle);
}

/** `into`, with some fields as another draft has them. */
export function withFieldsOf(other: Draft, fields: readonly Field[], into: Draft): Draft {
  return fields.reduce((draft, field) => withText(draft, field, textOf(other, field)), into);
}
