/** The puzzle is what a level asks of the player. It is a draft, since it may be half typed or misread. */
import { buttonsOf, checkDraft, type Draft, type Field, textOf } from "../../calculator/draft.ts";
import { parseGoal } from "../../calculator/notation/fields.ts";
import { findKey } from "../../calculator/rules/key.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { attempt, InputError } from "../../input/input-error.ts";

/** The level, once the puzzle is complete and has a goal. */
export function levelOf(puzzle: Draft): Level | undefined {
  const { level } = checkDraft(puzzle);
  return level?.goals.length ? level : undefined;
}

/** As a checked level would write them. */
export function goalsOf({ goals }: Draft): string[] {
  return goals
    .filter((goal) => goal.trim() !== "")
    .map((goal) => {
      const parsed = attempt(() => parseGoal(goal));
      return parsed instanceof InputError ? goal.trim() : String(parsed);
    });
}

/** All that decides what a press does. */
export function mechanicsOf(puzzle: Draft): string {
  const { start, moves, stored, storeIsFree } = puzzle;
  return JSON.stringify([start, moves, buttonsOf(puzzle).sort(), textOf(puzzle, "portal"), stored, storeIsFree]);
}

/** The one test of sameness: two puzzles are one if they play alike, wherever their keys lie and whatever their number. */
export function identityOf(puzzle: Draft): string {
  return `${mechanicsOf(puzzle)} ${goalsOf(puzzle).join()}`;
}

export const isSamePuzzle = (one: Draft, other: Draft): boolean => identityOf(one) === identityOf(other);

/** A level's number is often missing, and then it contradicts no other. */
export function numbersAgree(one: Pick<Draft, "level">, other: Pick<Draft, "level">): boolean {
  return one.level === undefined || other.level === undefined || one.level === other.level;
}

export function differingFields(one: Draft, other: Draft): Field[] {
  const cells = Array.from({ length: Math.max(one.cells.length, other.cells.length) }, (_, at): Field => `cells.${at}`);
  const fields: Field[] = ["start", "goals", "moves", ...cells, "portal", "stored"];
  const textIn = (draft: Draft, field: Field): string =>
    field === "goals" ? goalsOf(draft).join(" ") : textOf(draft, field);
  return fields.filter((field) => textIn(one, field) !== textIn(other, field));
}

/** A start alone is no level yet. */
export function isBlank(puzzle: Draft): boolean {
  return puzzle.goals.join("") + puzzle.moves + buttonsOf(puzzle).join("") === "";
}

export function needsSecondGame(puzzle: Draft): boolean {
  return goalsOf(puzzle).length > 1 || buttonsOf(puzzle).some((label) => findKey(label)?.kind.game === 2);
}

/** Each of the others takes away one label like it. */
export function without(labels: readonly string[], others: readonly string[]): string[] {
  const left = [...others];
  return labels.filter((label) => !left.includes(label) || !left.splice(left.indexOf(label), 1));
}
