/**
 * What a tap on the pad, or a stroke on a keyboard, does to a draft. A key is typed as it is printed, and nothing but
 * `next` ever moves on to another field.
 */
import { type Draft, type Field, freeCellIn, isCell, textOf, withText } from "../../calculator/draft.ts";
import { parseKeypad } from "../../calculator/notation/fields.ts";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import { findKey, kindsBeginning, numbersOn } from "../../calculator/rules/key.ts";
import type { KeyKind } from "../../calculator/rules/key-kinds.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";

export interface Cursor {
  field: Field;
  /** Which goal. */
  goal?: number;
  /** Whether the field's text is selected, so that typing replaces it. */
  isSelected: boolean;
}

export interface Typing {
  draft: Draft;
  /** Left out while no field is chosen. Strokes then do nothing. */
  cursor?: Cursor;
}

export type Stroke =
  /** A digit or a letter, or one of the signs that labels are made of, such as `=>`. */
  | { type: "sign"; sign: string }
  | { type: "name"; kind: KeyKind }
  | { type: "flip sign" | "erase" | "remove" | "next" | "add goal" };

type InField = Required<Typing>;

/** A named key's label, up to where its number goes. */
export const stemOf = ({ label }: KeyKind): string => label.replace("#", "");

export function textAt({ draft, cursor }: Typing): string {
  if (!cursor) return "";
  return cursor.field === "goals" ? (draft.goals[cursor.goal ?? 0] ?? "") : textOf(draft, cursor.field);
}

export function typed({ draft, cursor }: Typing, stroke: Stroke): Typing {
  if (!cursor) return { draft };
  const typing = { draft, cursor };
  const text = cursor.isSelected ? "" : textAt(typing);
  const isKey = isCell(cursor.field);
  switch (stroke.type) {
    case "next":
      return next(typing);
    case "remove":
      return chosen(written(typing, ""), undefined);
    case "add goal": {
      const left = chosen(typing, undefined).draft;
      const goals = left.goals.filter(Boolean).slice(0, LIMITS.goals - 1);
      return left.goals.length >= LIMITS.goals
        ? typing
        : {
            draft: { ...left, goals: [...goals, ""] },
            cursor: { field: "goals", goal: goals.length, isSelected: false },
          };
    }
    case "erase":
      return written(typing, isKey ? withoutLastPart(text) : cursor.field === "portal" ? "" : text.slice(0, -1));
    case "name":
      return isKey ? written(typing, stemOf(stroke.kind), numbersOn(stroke.kind) === 0) : typing;
    case "flip sign":
      if (isKey || cursor.field === "moves" || cursor.field === "portal") return typing;
      return written(typing, text.startsWith("-") ? text.slice(1) : `-${text}`);
    case "sign":
      return isKey ? keyWith(typing, text, stroke.sign) : numberWith(typing, text, stroke.sign);
  }
}

/** Leaves the field that was being typed in, and chooses another one or none. */
export function chosen(typing: Typing, field: Field | undefined, goal = 0): Typing {
  const draft = typing.cursor && isCell(typing.cursor.field) ? withKeyFinished(typing as InField) : typing.draft;
  const goals = draft.goals.filter((text) => text !== "");
  // The goals to the right of an empty one move up.
  const at = draft.goals.slice(0, goal).filter((text) => text !== "").length;
  return {
    draft: { ...draft, goals: goals.length > 0 ? goals : [""] },
    cursor: field && { field, goal: field === "goals" ? at : undefined, isSelected: true },
  };
}

/** Where typing a whole level goes on: its start, its goal, its moves, and then key after key. */
export function firstGap(draft: Draft): Field {
  const numbers = ["start", "goals", "moves"] as const;
  return numbers.find((field) => textOf(draft, field).trim() === "") ?? `cells.${freeCellIn(draft)}`;
}

function written({ draft, cursor }: InField, text: string, isSelected = false): InField {
  const goals = Object.assign([...draft.goals], { [cursor.goal ?? 0]: text });
  return {
    draft: cursor.field === "goals" ? { ...draft, goals } : withText(draft, cursor.field, text),
    cursor: { ...cursor, isSelected },
  };
}

function next(typing: InField): Typing {
  const { field } = typing.cursor;
  const { draft } = chosen(typing, undefined);
  const isUnfinished = isCell(field) && textOf(draft, field) !== "" && !findKey(textOf(draft, field));
  if (isUnfinished) return { draft, cursor: { field, isSelected: false } };
  // A level that is only to be explored has no goal.
  const skipsGoal = field !== "start" && firstGap(draft) === "goals";
  return chosen({ draft }, firstGap(skipsGoal ? { ...draft, goals: ["0"] } : draft));
}

function numberWith(typing: InField, text: string, sign: string): Typing {
  const { field } = typing.cursor;
  if (sign === " " && text !== "") return next(typing);
  const longer = `${text}${sign.toUpperCase()}`.replace(/^(-?)0(?=\d)/, "$1");
  const isNumber = field === "moves" ? /^\d{1,2}$/.test(longer) : field !== "portal" && /^-?\d*\.?\d*$/.test(longer);
  const isWord = field === "goals" && /^[A-Z]+$/.test(longer);
  return (isNumber || isWord) && longer.replace("-", "").length <= SYMBOLS ? written(typing, longer) : typing;
}

const beginsKey = (text: string): boolean => kindsBeginning(text).length > 0;

function keyWith(typing: InField, text: string, sign: string): Typing {
  if (sign === " ") return text === "" || text.endsWith(" ") ? typing : written(typing, `${text} `);
  // As in a level file, a space parts two keys wherever they cannot be one.
  const isAnotherKey =
    text.endsWith(" ") && isWholeKey(text) && (!beginsKey(text + sign) || /\d \d$/.test(text + sign));
  if (isAnotherKey) return typed(next(typing), { type: "sign", sign });
  if (beginsKey(text + sign)) return written(typing, text + sign);
  // An arrow cannot begin a key, so it goes on from the number that is selected.
  if (text === "") return beginsKey(textAt(typing) + sign) ? written(typing, textAt(typing) + sign) : typing;
  // A seventh digit, or a slip in a word, is not meant to begin another key.
  if (/\d\d$|[a-z][a-wyz]$/i.test(text + sign)) return typing;
  const ends = [...text].map((_, at) => text.slice(at + 1) + sign);
  const anew = ends.find((end) => beginsKey(end) && !/^[\da-wyz]/i.test(end.slice(0, -sign.length)));
  return anew === undefined ? typing : written(typing, anew);
}

const isWholeKey = (text: string): boolean => !(attempt(() => parseKeypad([text])) instanceof InputError);

/** An arrow or a name came with one tap, and goes with one. */
function withoutLastPart(text: string): string {
  return text.replace(/(=>|^[A-Z][a-z]+[+-]?|^\[\+\]|.)$/, "");
}

/** Any spelling becomes the key's label, and so does the beginning of a name that only one key has. */
function withKeyFinished(typing: InField): Draft {
  const text = textAt(typing).trim();
  const kinds = kindsBeginning(text);
  const isCompleted = !isWholeKey(text) && kinds.length === 1 && numbersOn(kinds[0]) === 0;
  const keypad = attempt(() => parseKeypad([isCompleted ? kinds[0].label : text]));
  if (keypad instanceof InputError) return written(typing, text).draft;
  const { draft } = written(typing, keypad.buttons[0]);
  return { ...draft, stored: String(keypad.stored ?? draft.stored) };
}
