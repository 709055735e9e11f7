/** Whether a picture shows a known level, and what it says for sure about the game there. */
import { buttonsOf, cellOf, type Draft, type Field, textOf } from "../../calculator/draft.ts";
import { type GameState, labelsAt } from "../../calculator/play.ts";
import { findKey, parseKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { hasStore, type Level } from "../../calculator/rules/level.ts";
import { goalsOf, numbersAgree, without } from "../level/puzzle.ts";

/** What is left out is unknown. A player who types where they are gives only the first two. */
export interface Clues {
  display?: number;
  movesLeft: number;
  /** How far `[+]` may have raised the keys. There are several if the keys that would tell are hidden. */
  raises?: number[];
  /** A Store key with no number on it says nothing, since not every edition shows one. */
  memory?: number;
  /** Calculator 2 may take a goal away once it is won. */
  goals?: string[];
}

/** The fields that every press may change. */
export const POSITION = ["start", "moves"] as const;
export const isPosition = (field: Field): field is "start" | "moves" => field === "start" || field === "moves";

/** How far `[+]` can have raised the keys after so many moves. */
export function raisesWithin({ buttons }: Level, moves: number): number[] {
  const step = Math.max(0, ...buttons.map(parseKey).map(({ kind, amount }) => (kind === KINDS.raise ? amount : 0)));
  return Array.from({ length: step * moves + 1 }, (_, raise) => raise);
}

export function fitsClues({ display, movesLeft, raise, memory }: GameState, clues: Clues): boolean {
  return (
    display === (clues.display ?? display) &&
    movesLeft === clues.movesLeft &&
    (clues.raises?.includes(raise) ?? true) &&
    memory === (clues.memory ?? memory)
  );
}

/** Undefined if the picture is of another level, or does not show its display and its moves clearly. */
export function cluesIn(level: Level, draft: Draft, doubts: readonly Field[]): Clues | undefined {
  if (POSITION.some((field) => doubts.includes(field) || draft[field] === "")) return undefined;
  const [display, movesLeft, goals] = [Number(draft.start), Number(draft.moves), goalsOf(draft)];
  const isThisLevel =
    movesLeft <= level.moves &&
    numbersAgree(level, draft) &&
    goals.length > 0 &&
    without(goals, level.goals.map(String)).length === 0 &&
    (doubts.includes("portal") || textOf(draft, "portal") === textOf({ ...draft, portal: level.portal }, "portal"));
  const hidden = doubts.map(cellOf).filter((cell) => cell !== undefined);
  const labels = buttonsOf({ cells: draft.cells.filter((_, cell) => !hidden.includes(cell)) });
  if (!isThisLevel || labels.length === 0 || labels.length + hidden.length < level.buttons.length) return undefined;

  const showsStore = labels.includes(KINDS.store.label);
  let memory = showsStore && draft.stored !== "" && !doubts.includes("stored") ? Number(draft.stored) : undefined;
  const raises: number[] = [];
  for (const raise of raisesWithin(level, level.moves - movesLeft)) {
    const strangers = without(labels, labelsAt(level, raise));
    // Where a key's colour tells nothing, a filled Store is read as a key that appends its number.
    const isStore = strangers.length === 1 && hasStore(level) && !showsStore;
    if (isStore && findKey(strangers[0])?.kind === KINDS.append) memory = Number(strangers.pop());
    if (strangers.length === 0) raises.push(raise);
  }
  return raises.length > 0 ? { display, movesLeft, raises, memory, goals } : undefined;
}
