import { attempt, InputError } from "../input/input-error.ts";
import { LIMITS } from "../input/limits.ts";
import type { Message } from "../input/message.ts";
import { message } from "../input/message.ts";
import { parseDisplay, parseGoals, parseKeypad, parseMoves, parsePortal, parseStored } from "./notation/fields.ts";
import { hasStore, type Level } from "./rules/level.ts";
import type { Portal } from "./rules/portal.ts";

/** A level as it was read or typed: plain data that may be wrong or incomplete. */
export interface Draft {
  level?: number;
  start: string;
  goals: string[];
  moves: string;
  /** The keypad in reading order, in rows of three: a key's label, or "" for a cell with no key of the level. */
  cells: string[];
  portal?: Portal;
  stored: string;
  storeIsFree?: boolean;
}

export type Field = "start" | "goals" | "moves" | "portal" | "stored" | `cells.${number}`;

export const COLUMNS = 3;
const GAME_CELLS = 9;
export const MOST_CELLS = Math.ceil(LIMITS.keys / COLUMNS) * COLUMNS;

/** The game fills the middle column first, and keeps the left one for hints and the top right for CLR. */
const CELLS_BY_PREFERENCE = [1, 4, 7, 5, 8, 3, 6, 0, 2];

export function emptyDraft(): Draft {
  return { start: "", goals: [""], moves: "", cells: paddedCells([]), stored: "" };
}

export function paddedCells(cells: readonly string[]): string[] {
  const length = Math.max(GAME_CELLS, Math.ceil(cells.length / COLUMNS) * COLUMNS);
  return Array.from({ length }, (_, cell) => cells[cell] ?? "");
}

/** Lays keys out as the game would, in their order. */
function cellsFor(buttons: readonly string[]): string[] {
  if (buttons.length > GAME_CELLS) return paddedCells(buttons);
  const taken = CELLS_BY_PREFERENCE.slice(0, buttons.length).sort();
  return paddedCells([]).map((_, cell) => buttons[taken.indexOf(cell)] ?? "");
}

/** Another set of keys. One that is there already keeps its cell, and a new one takes that of one that has gone. */
export function withButtons(draft: Draft, buttons: readonly string[]): Draft {
  const unplaced = [...buttons];
  const cells = draft.cells.map((label) =>
    unplaced.includes(label) ? unplaced.splice(unplaced.indexOf(label), 1)[0] : "",
  );
  if (unplaced.length === buttons.length && buttons.length !== keyCells(draft).length) {
    return { ...draft, cells: cellsFor(buttons) };
  }
  const free = new Set([...keyCells(draft), ...CELLS_BY_PREFERENCE, ...new Array(MOST_CELLS).keys()]);
  for (const cell of free) if (!cells[cell] && unplaced.length > 0) cells[cell] = unplaced.splice(0, 1)[0];
  return { ...draft, cells: paddedCells(cells) };
}

/** Where the next key goes. */
export function freeCellIn({ cells }: Pick<Draft, "cells">): number {
  return [...CELLS_BY_PREFERENCE, ...new Array(MOST_CELLS).keys()].find((cell) => !cells[cell]) ?? MOST_CELLS - 1;
}

/** The cell of each of the level's buttons. */
export function keyCells(draft: Pick<Draft, "cells">): number[] {
  return draft.cells.flatMap((label, cell) => (label === "" ? [] : [cell]));
}

export function buttonsOf(draft: Pick<Draft, "cells">): string[] {
  return draft.cells.filter((label) => label !== "");
}

export function isCell(field: Field): field is `cells.${number}` {
  return field.startsWith("cells.");
}

export function cellOf(field: Field): number | undefined {
  return isCell(field) ? Number(field.slice("cells.".length)) : undefined;
}

export function draftOf(level: Level): Draft {
  return {
    level: level.level,
    start: String(level.start),
    goals: level.goals.length > 0 ? level.goals.map(String) : [""],
    moves: String(level.moves),
    cells: cellsFor(level.buttons),
    portal: level.portal,
    stored: String(level.stored ?? ""),
    storeIsFree: level.storeIsFree,
  };
}

/** A field as text. Goals, and a portal's entry and exit, have spaces between them. */
export function textOf(draft: Draft, field: Field): string {
  if (field === "start" || field === "moves" || field === "stored") return draft[field];
  if (field === "goals") return draft.goals.join(" ");
  if (field === "portal") return draft.portal ? `${draft.portal.entry} ${draft.portal.exit}` : "";
  return draft.cells[cellOf(field) ?? 0] ?? "";
}

export function withText(draft: Draft, field: Field, text: string): Draft {
  if (field === "start" || field === "moves" || field === "stored") return { ...draft, [field]: text };
  if (field === "goals") return { ...draft, goals: text.split(" ") };
  if (field === "portal") {
    const [entry, exit] = text.split(" ").map(Number);
    return { ...draft, portal: text === "" ? undefined : { entry, exit } };
  }
  const cells = [...draft.cells];
  cells[cellOf(field) ?? 0] = text;
  return { ...draft, cells: paddedCells(cells) };
}

export interface FieldProblem {
  /** `cells` is the keypad as a whole. */
  field: Field | "cells";
  complaint: Message;
}

export type Checked = { level: Level; problems?: undefined } | { level?: undefined; problems: FieldProblem[] };

/** The level that a draft describes, or everything that is wrong with it. Empty goals are left out. */
export function checkDraft(draft: Draft): Checked {
  const problems: FieldProblem[] = [];
  function checked<T>(field: FieldProblem["field"], parse: () => T): T | undefined {
    const result = attempt(parse);
    if (!(result instanceof InputError)) return result;
    problems.push({ field, complaint: result.complaint });
    return undefined;
  }

  const { portal } = draft;
  const start = checked("start", () => parseDisplay(draft.start, message("name.start")));
  const goals = checked("goals", () => parseGoals(draft.goals.filter((goal) => goal.trim() !== "")));
  const moves = checked("moves", () => parseMoves(draft.moves));
  const keysAreValid = keyCells(draft)
    .map((cell) => checked(`cells.${cell}`, () => parseKeypad([draft.cells[cell]])))
    .every(Boolean);
  const keypad = keysAreValid ? checked("cells", () => parseKeypad(buttonsOf(draft))) : undefined;
  if (portal) checked("portal", () => parsePortal(portal.entry, portal.exit));
  const withStore = keypad !== undefined && hasStore(keypad);
  const stored = withStore && draft.stored !== "" ? checked("stored", () => parseStored(draft.stored)) : undefined;
  if (start === undefined || moves === undefined || !goals || !keypad || problems.length > 0) return { problems };

  const storeIsFree = withStore ? draft.storeIsFree : undefined;
  return { level: { level: draft.level, start, goals, moves, buttons: keypad.buttons, portal, stored, storeIsFree } };
}
