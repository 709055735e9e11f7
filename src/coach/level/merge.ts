import { greater } from "../join.ts";
import { type Attempt, isBegun, type Progress } from "./attempt.ts";
import type { LevelRecord } from "./record.ts";
import { wasRead } from "./sighting.ts";

/** Joins two records of the same puzzle. Which of them was opened last decides nothing. */
export function merge(one: LevelRecord, other: LevelRecord): LevelRecord {
  // The puzzle goes with its source, since the keys lie where that picture has them.
  const [mine, theirs] = [one, other].map(({ attempt: _attempt, openedAt: _openedAt, puzzle, ...rest }) => ({
    ...rest,
    puzzle: { ...puzzle, level: undefined },
  }));
  const preferred = greater(mine, theirs, ({ source, correctedAt, undo }) => [
    wasRead(source),
    source !== undefined,
    correctedAt,
    undo.length,
  ]);
  return {
    ...preferred,
    puzzle: { ...preferred.puzzle, level: greater(one.puzzle.level, other.puzzle.level) },
    attempt: mergeAttempts(one.attempt, other.attempt),
    openedAt: Math.max(one.openedAt, other.openedAt),
  };
}

function mergeAttempts(one: Attempt, other: Attempt): Attempt {
  const goals = Object.keys({ ...one.progress, ...other.progress });
  return {
    progress: Object.fromEntries(goals.map((goal) => [goal, mergeProgress(one.progress[goal], other.progress[goal])])),
    chosen: greater(one.chosen, other.chosen, (chosen) => [chosen?.at ?? 0]),
    storeIsFree: greater(one.storeIsFree, other.storeIsFree),
  };
}

function mergeProgress(one: Progress | undefined, other: Progress | undefined): Progress {
  if (!one || !other) return (one ?? other) as Progress;
  const [mine, theirs] = [one, other].map(({ path, isSeen, changedAt }) => ({ path, isSeen, changedAt }));
  return {
    ...greater(mine, theirs, ({ path, changedAt }) => [isBegun(path), changedAt]),
    hints: greater(one.hints, other.hints, (hints) => [hints.length]),
    won: greater(one.won, other.won, (won) => [won === "seen"]),
  };
}
