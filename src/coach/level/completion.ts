/** What a known puzzle can say about one that is half typed, or doubtfully read. */
import { buttonsOf, cellOf, type Draft, type Field, paddedCells, textOf } from "../../calculator/draft.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { goalsOf, without } from "./puzzle.ts";
import { withFieldsOf } from "./record.ts";

/** Whether all that has been typed, which is at least the start and a goal, is in the known puzzle too. */
export function fitsTyping(typed: Draft, known: Draft): boolean {
  if (typed.start !== known.start) return false;
  const goals = goalsOf(typed);
  return (
    goals.length > 0 &&
    without(goals, known.goals).length === 0 &&
    (typed.moves === "" || typed.moves === known.moves) &&
    without(buttonsOf(typed).filter(findKey), buttonsOf(known)).length === 0
  );
}

const FIELDS: readonly Field[] = ["start", "moves", "goals", "portal", "stored"];

/** The known puzzle, with its keys in the cells of the draft, if the two differ in doubtful fields alone. */
export function completedBy(known: Draft, draft: Draft, doubts: readonly Field[]): Draft | undefined {
  if (FIELDS.some((field) => !doubts.includes(field) && textOf(draft, field) !== textOf(known, field)))
    return undefined;
  const doubtful = doubts.map(cellOf).filter((cell) => cell !== undefined);
  const sure = buttonsOf({ cells: draft.cells.filter((_, cell) => !doubtful.includes(cell)) });
  const missing = without(buttonsOf(known), sure);
  if (without(sure, buttonsOf(known)).length > 0 || missing.length > doubtful.length) return undefined;

  const cells = draft.cells.map((label, cell) => {
    if (!doubtful.includes(cell)) return label;
    return missing.includes(label) ? missing.splice(missing.indexOf(label), 1)[0] : "";
  });
  // A key is likelier where the known puzzle has it, if that is laid out alike, or else where something was read.
  const isLaidOutAlike = cells.every((label, cell) => label === "" || label === known.cells[cell]);
  const rankOf = (cell: number): number => (isLaidOutAlike && known.cells[cell] ? 0 : draft.cells[cell] ? 1 : 2);
  const free = doubtful.filter((cell) => cells[cell] === "").sort((one, other) => rankOf(one) - rankOf(other));
  for (const [at, label] of missing.entries()) cells[free[at]] = label;
  const { level = known.level } = draft;
  return { ...withFieldsOf(known, FIELDS, draft), level, storeIsFree: known.storeIsFree, cells: paddedCells(cells) };
}
