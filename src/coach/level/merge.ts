/** Two records of one level become one, as after a restore. */
import { greater } from "../../input/join.ts";
import { type Attempt, isStartOf, type Progress, type Walk, WINS } from "./attempt.ts";
import { isSamePuzzle, mechanicsOf } from "./puzzle.ts";
import type { LevelRecord, Revision } from "./record.ts";
import { wasRead } from "./sighting.ts";

/** Which of them was opened last decides nothing. */
export function merge(one: LevelRecord, other: LevelRecord): LevelRecord {
  if (!isSamePuzzle(one.puzzle, other.puzzle)) return afterCorrection(one, other);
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

/** Whether the later record was once the earlier one's puzzle, and has been corrected since. */
export function isCorrectionOf(later: LevelRecord, earlier: LevelRecord): boolean {
  const { undo, redo, source, correctedAt } = later;
  const forms = [...[...undo, ...redo].map(({ puzzle }) => puzzle), ...(source ? [source.draft] : [])];
  return correctedAt >= earlier.correctedAt && forms.some((form) => isSamePuzzle(form, earlier.puzzle));
}

/** The later correction stands. As in `reduce`, presses stay with the rules that they were made under. */
function afterCorrection(one: LevelRecord, other: LevelRecord): LevelRecord {
  const later = greater(one, other, ({ correctedAt, undo }) => [correctedAt, undo.length]);
  const earlier = later === one ? other : one;
  const joined = <Form extends Revision>(form: Form): Form =>
    mechanicsOf(form.puzzle) === mechanicsOf(earlier.puzzle)
      ? { ...form, attempt: mergeAttempts(form.attempt, earlier.attempt) }
      : form;
  return { ...joined(later), undo: later.undo.map(joined), redo: later.redo.map(joined) };
}

function mergeAttempts(one: Attempt, other: Attempt): Attempt {
  const goals = Object.keys({ ...one.progress, ...other.progress });
  return {
    progress: Object.fromEntries(goals.map((goal) => [goal, mergeProgress(one.progress[goal], other.progress[goal])])),
    chosen: greater(one.chosen, other.chosen, (chosen) => [chosen?.at ?? 0]),
    storeIsFree: greater(one.storeIsFree, other.storeIsFree),
    failed: greater(one.failed, other.failed, (failed) => [failed?.length ?? 0]),
    isStartSeen: greater(one.isStartSeen, other.isStartSeen),
  };
}

function mergeProgress(one: Progress | undefined, other: Progress | undefined): Progress {
  if (!one || !other) return (one ?? other) as Progress;
  const walks = contendersAmong([one, other].flatMap((progress) => [progress, ...(progress.rivals ?? [])]));
  // The newest, and then whatever goes on from it.
  const kept = walks.reduce((so, walk) => (isStartOf(so.path, walk.path) ? walk : so));
  const rivals = walks.filter((walk) => walk !== kept);
  return {
    ...kept,
    rivals: rivals.length > 0 ? rivals : undefined,
    hints: greater(one.hints, other.hints, (hints) => [hints.length]),
    won: greater(one.won, other.won, (won) => [won ? WINS.indexOf(won) : 0]),
  };
}

/** The newest first. A walk is left out if a newer one holds all its presses, since it could never be kept. */
function contendersAmong(all: readonly Walk[]): Walk[] {
  const rankOf = ({ changedAt, path }: Walk): number[] => [changedAt, path.presses.length, path.from?.length ?? 0];
  return all
    .map(({ path, isSeen, changedAt }): Walk => ({ path, isSeen, changedAt }))
    .sort((one, other) => (greater(one, other, rankOf) === one ? -1 : 1))
    .filter((walk, at, sorted) => !sorted.slice(0, at).some((newer) => isStartOf(walk.path, newer.path)));
}
