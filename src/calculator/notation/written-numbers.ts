/** Spreadsheets and people group digits and mark decimals in ways that clash. Neither reading is picked in silence. */

import { InputError } from "../../input/input-error.ts";
import { plainText, quote } from "../../input/text.ts";
import type { Doubt } from "./doubt.ts";

/** 1.200 is a thousand times as much in Germany as in England, and 000 is what is left of a number that was split. */
const UNCLEAR = /^[-+]?[1-9]\d{0,2}\.\d{3}$|^0\d\d$/;

export function unambiguous<Value>(value: Value): Value {
  if (typeof value === "string" && UNCLEAR.test(plainText(value).trim().replace(/^- /, "-")))
    throw new InputError("fault.unclearNumber", { text: quote(value.trim()) });
  return value;
}

/** A list that may as well be one number or two, as 1 200 or 1,5 2,5. */
const GROUPED = /^-?[1-9]\d{0,2} \d{3}(\.\d+)?$|\d,\d.* | .*\d,\d/;

export function splitGoals(cell: string): { goals: string[]; doubt?: Doubt } {
  // Most cells of a table hold one plain goal.
  if (/^[1-9]\d*$/.test(cell)) return { goals: [cell] };
  const text = plainText(cell).trim().replace(/^- /, "-");
  const goals = text.split(/[\s,;|/]+/).filter((goal) => goal !== "");
  const parts = text
    .slice(0, 200)
    .split(/[\n;|/]|, /)
    .map((part) => part.trim());
  const hasComma = parts.some((part) => /^-?\d+,\d+$/.test(part));
  const isUnclear =
    parts.some((part) => GROUPED.test(part)) || UNCLEAR.test(text.replace(",", ".")) || /\d[ ,]0\d/.test(text);
  if (goals.length > 1 && (isUnclear || (hasComma && parts.length > 1)))
    throw new InputError("fault.unclearGoal", { text: quote(text) });
  // Hardly any goal has decimals, so two goals are far likelier.
  const doubt: Doubt = { field: "goals", cause: "comma", read: goals.join(" "), other: text.replace(",", ".") };
  return { goals: goals.map(unambiguous), doubt: hasComma ? doubt : undefined };
}

/** A spreadsheet takes a cell with +2 alone for a number, and saves 2. It would also drop a leading zero. */
export const mayHaveLostPlus = (cell: string): boolean => /^[1-9]\d*$/.test(plainText(cell).trim());

/** So a file in which such a cell has kept its plus has lost none. */
export const hasKeptPlus = (cell: string): boolean => /^\+ ?\d+$/.test(plainText(cell).trim());
