/** Typing in a stored level, which Undo or another tab may change between two strokes. */
import type { Draft, Field } from "../../calculator/draft.ts";
import { differingFields, goalsOf } from "../level/puzzle.ts";
import { type LevelRecord, openDoubts } from "../level/record.ts";
import type { Action } from "../level/reduce.ts";
import { chosen, type Stroke, type Typing, typed } from "./typing.ts";

/** Its draft is the puzzle as the last input left it. */
export interface Typist extends Typing {
  /** All that is typed in one visit to a field is one step to undo. */
  gesture: string;
}

export type Input =
  | Stroke
  | { type: "choose"; field: Field | undefined; goal?: number }
  /** A change that is no stroke, such as a portal's places. */
  | { type: "change"; draft: Draft };

/** The typist at the puzzle as it is now. If something else has changed that, the next stroke starts afresh. */
export function resumed(typist: Typist, puzzle: Draft): Typist {
  const { cursor, draft, gesture } = typist;
  if (differingFields(draft, puzzle).length === 0 && draft.goals.length === puzzle.goals.length)
    return { ...typist, draft: puzzle };
  const goal = cursor?.goal && Math.min(cursor.goal, puzzle.goals.length - 1);
  const selected = cursor && { field: cursor.field, goal, isSelected: true };
  return { ...typist, draft: puzzle, cursor: selected, gesture: after(gesture) };
}

/** A gesture is a name and a count. */
const after = (gesture: string): string => gesture.replace(/\d*$/, (count) => String(Number(count) + 1));

export function typedInto(record: LevelRecord, before: Typist, input: Input): { typist: Typist; action?: Action } {
  const typing = resumed(before, record.puzzle);
  const { draft, cursor } = withInput(typing, input);
  const gesture = cursor?.field === typing.cursor?.field ? typing.gesture : after(typing.gesture);
  const typist = { ...typing, draft, cursor, gesture };

  const isWriting = !["choose", "next", "add goal"].includes(input.type);
  // Typing what was read says that it is right. One more goal says nothing about those that were read.
  const isAddedGoal = (typing.cursor?.goal ?? 0) >= Math.max(1, goalsOf(record.source?.draft ?? draft).length);
  const typedIn = isWriting && draft !== typing.draft && !isAddedGoal && typing.cursor ? [typing.cursor.field] : [];
  const settles = [...typedIn, ...differingFields(typing.draft, draft).filter((field) => field !== "goals")];
  const isNews =
    JSON.stringify(draft) !== JSON.stringify(typing.draft) || openDoubts(record).some((one) => settles.includes(one));
  // A stroke that begins another key belongs to that one.
  const belongsTo = isWriting && cursor ? gesture : typing.gesture;
  return { typist, action: isNews ? { type: "corrected", puzzle: draft, settles, gesture: belongsTo } : undefined };
}

function withInput(typing: Typing, input: Input): Typing {
  if (input.type === "choose") return chosen(typing, input.field, input.goal);
  return input.type === "change" ? { ...typing, draft: input.draft } : typed(typing, input);
}
