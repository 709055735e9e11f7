import type { Draft } from "../../calculator/draft.ts";
import { goalsOf } from "../level/puzzle.ts";
import type { LevelRecord } from "../level/record.ts";

/** Whether a reading could be of a level at all. It needs no search, and spares `matchSighting` most levels. */
export function mayShow(read: Draft, { puzzle, source }: LevelRecord): boolean {
  const goals = [puzzle, source?.draft ?? puzzle].flatMap(goalsOf);
  return (
    goalsOf(read).some((goal) => goals.includes(goal)) || (read.level !== undefined && read.level === puzzle.level)
  );
}
