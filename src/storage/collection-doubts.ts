/** The levels of a collection as the player's answers to their doubts have left them. */
import { type Draft, draftOf, textOf, withText } from "../calculator/draft.ts";
import { type Doubt, type FileLevel, fieldOf } from "../calculator/notation/doubt.ts";
import type { Unclear } from "../coach/level/record.ts";
import type { CollectionRecord } from "./collection-record.ts";

export interface FilePuzzle {
  puzzle: Draft;
  /** The doubts that are still open. */
  unclear?: Unclear[];
}

const nameOf = (index: number, { field }: Doubt): string => `${index} ${field}`;

export function puzzleOf(level: FileLevel, answerTo?: (doubt: Doubt) => string | undefined): FilePuzzle {
  const read = draftOf(level);
  let puzzle = read;
  const unclear = (level.doubts ?? []).flatMap((doubt): Unclear[] => {
    const [field, answer] = [fieldOf(read, doubt), answerTo?.(doubt)];
    if (answer === undefined) return [{ ...doubt, field }];
    puzzle = withText(puzzle, field, answer);
    return [];
  });
  return { puzzle, unclear: unclear.length > 0 ? unclear : undefined };
}

export const puzzleAt = ({ levels, answers }: CollectionRecord, index: number): FilePuzzle =>
  puzzleOf(levels[index], (doubt) => answers?.[nameOf(index, doubt)]?.text);

/** One doubt of one level, with its answer. */
export interface Answered {
  index: number;
  doubt: Doubt;
  text: string;
}

export function withAnswers(record: CollectionRecord, answered: readonly Answered[], at: number): CollectionRecord {
  const added = answered.map(({ index, doubt, text }) => [nameOf(index, doubt), { text, at }]);
  return { ...record, answers: { ...record.answers, ...Object.fromEntries(added) } };
}

/** What a puzzle, as the player has settled it, answers for the level at a place. Only news counts. */
export function answersIn(record: CollectionRecord, index: number, settled: Draft): Answered[] {
  const level = record.levels[index];
  return (level.doubts ?? [])
    .map((doubt) => ({ index, doubt, text: textOf(settled, fieldOf(draftOf(level), doubt)) }))
    .filter(({ doubt, text }) => record.answers?.[nameOf(index, doubt)]?.text !== text);
}

/** The same answers for every other open doubt of their kind. There are none unless they all lean one way. */
export function answersLike(record: CollectionRecord, given: readonly Answered[]): Answered[] {
  const [{ cause }] = given.map(({ doubt }) => doubt);
  const side = (["read", "other"] as const).find((one) => given.every(({ doubt, text }) => doubt[one] === text));
  if (!side || given.some(({ doubt }) => doubt.cause !== cause)) return [];
  return record.levels.flatMap(({ doubts = [] }, index) =>
    doubts
      .filter((doubt) => doubt.cause === cause && !record.answers?.[nameOf(index, doubt)])
      .map((doubt) => ({ index, doubt, text: doubt[side] })),
  );
}
