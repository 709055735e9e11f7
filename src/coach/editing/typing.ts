/** What a tap on the pad, or a stroke on a keyboard, does to a draft. A key is typed as it is printed. */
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
  /** Whether the sign of a selected number has just been chosen, so that typing replaces only its digits. */
  keepsSign?: boolean;
}

export interface Typing {
  draft: Draft;
  /** Left out while no field is chosen. Strokes then do nothing. */
  cursor?: Cursor;
  /** Whether a whole level is being typed in. What cannot go on with one key then begins the next, and replaces none. */
  isNew?: boolean;
}

export type Stroke =
  /** A digit or a letter, or one of the signs that labels are made of, such as `=>`. */
  | { type: "sign"; sign: string }
  | { type: "name"; kind: KeyKind }
  | { type: "flip sign" | "erase" | "remove" | "next" | "add goal" };

type InField = Typing & { cursor: Cursor };

/** A named key's label, up to where its number goes. */
export const stemOf = ({ label }: KeyKind): string => label.replace("#", "");

export function textAt({ draft, cursor }: Typing): string {
  if (!cursor) return "";
  return cursor.field === "goals" ? (draft.goals[cursor.goal ?? 0] ?? "") : textOf(draft, cursor.field);
}

/** A stroke that means nothing here returns the very same object. */
export function typed(before: Typing, stroke: Stroke): Typing {
  const { cursor } = before;
  if (!cursor) return before;
  const typing = before as InField;
  const sign = cursor.keepsSign && textAt(typing).startsWith("-") ? "-" : "";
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
            ...typing,
            draft: { ...left, goals: [...goals, ""] },
            cursor: { field: "goals", goal: goals.length, isSelected: false },
          };
    }
    case "erase":
      return written(typing, isKey ? withoutLastPart(text) : cursor.field === "portal" ? "" : text.slice(0, -1));
    case "name":
      if (!isKey) return typing;
      if (goesOnToAnotherKey(typing)) return typed(next(typing), stroke);
      return written(typing, stemOf(stroke.kind), numbersOn(stroke.kind) === 0 && !typing.isNew);
    case "flip sign":
      return isKey || cursor.field === "moves" || cursor.field === "portal" ? typing : withSignFlipped(typing);
    case "sign":
      return isKey ? keyWith(typing, text, stroke.sign) : numberWith(typing, text || sign, stroke.sign);
  }
}

function withSignFlipped(typing: InField): Typing {
  const text = textAt(typing);
  if (/[A-Z]/i.test(text)) return typing;
  const isSelected = typing.cursor.isSelected && text !== "";
  const { draft, cursor } = written(typing, text.startsWith("-") ? text.slice(1) : `-${text}`, isSelected);
  return { ...typing, draft, cursor: { ...cursor, keepsSign: isSelected } };
}

/** `+-` can spell a key, but on a pad it is a change of mind. */
const goesOnToAnotherKey = (typing: InField): boolean =>
  typing.isNew === true && !typing.cursor.isSelected && textAt(typing) !== "+-" && isWholeKey(textAt(typing));

/** Leaves the field that was being typed in, and chooses another one or none. */
export function chosen(typing: Typing, field: Field | undefined, goal = 0): Typing {
  const draft = typing.cursor && isCell(typing.cursor.field) ? withKeyFinished(typing as InField) : typing.draft;
  const goals = draft.goals.filter((text) => text !== "");
  // The goals to the right of an empty one move up.
  const at = draft.goals.slice(0, goal).filter((text) => text !== "").length;
  const left = { ...typing, draft: { ...draft, goals: goals.length > 0 ? goals : [""] } };
  const cursor = field && { field, goal: field === "goals" ? at : undefined, isSelected: true };
  // What lacks its end, such as `3=>`, is there to be finished.
  const text = textAt({ ...left, cursor });
  const isUnfinished = field && text !== "" && (isCell(field) ? beginsKey(text) && !findKey(text) : /[-.]$/.test(text));
  return { ...left, cursor: cursor && { ...cursor, isSelected: !isUnfinished } };
}

/** Where typing a whole level goes on: its start, its goal, its moves, and then key after key. */
export function firstGap(draft: Draft): Field {
  const numbers = ["start", "goals", "moves"] as const;
  return numbers.find((field) => textOf(draft, field).trim() === "") ?? `cells.${freeCellIn(draft)}`;
}

function written(typing: InField, text: string, isSelected = false): InField {
  const { field, goal } = typing.cursor;
  const goals = Object.assign([...typing.draft.goals], { [goal ?? 0]: text });
  const draft = field === "goals" ? { ...typing.draft, goals } : withText(typing.draft, field, text);
  return { ...typing, draft, cursor: { field, goal, isSelected } };
}

function next(typing: InField): Typing {
  const { field } = typing.cursor;
  const left = chosen(typing, undefined);
  const { draft } = left;
  const isUnfinished = isCell(field) && textOf(draft, field) !== "" && !findKey(textOf(draft, field));
  if (isUnfinished) return chosen(left, field);
  // A level that is only to be explored has no goal.
  const skipsGoal = field !== "start" && firstGap(draft) === "goals";
  return chosen(left, firstGap(skipsGoal ? { ...draft, goals: ["0"] } : draft));
}

function numberWith(typing: InField, text: string, sign: string): Typing {
  const { field } = typing.cursor;
  if (sign === " " && text !== "" && text !== "-") return next(typing);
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
  // Store's own number is set apart by a space.
  if (isAnotherKey || (text === "Store" && goesOnToAnotherKey(typing)))
    return typed(next(typing), { type: "sign", sign });
  if (beginsKey(text + sign)) return written(typing, text + sign);
  // An arrow cannot begin a key, so it goes on from the number that is selected.
  if (text === "") return beginsKey(textAt(typing) + sign) ? written(typing, textAt(typing) + sign) : typing;
  // A seventh digit, or a slip in a word, is not meant to begin another key.
  if (/\d{7}$|[a-z][a-wyz]$/i.test(text + sign)) return typing;
  if (goesOnToAnotherKey(typing)) return beginsKey(sign) ? typed(next(typing), { type: "sign", sign }) : typing;
  if (/\d\d$/.test(text + sign)) return typing;
  const ends = [...text].map((_, at) => text.slice(at + 1) + sign);
  const anew = ends.find((end) => beginsKey(end) && !/^[\da-wyz]/i.test(end.slice(0, -sign.length)));
  return anew === undefined ? typing : written(typing, anew);
}

const isWholeKey = (text: string): boolean =>
  text !== "" && !(attempt(() => parseKeypad([text])) instanceof InputError);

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
