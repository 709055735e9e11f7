/** Spreadsheets and people group digits and mark decimals in ways that clash. Neither reading is picked in silence. */

import { InputError } from "../../input/input-error.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import type { Warn } from "./entry.ts";

/** 1.200 is a thousand times as much in Germany as in England, and 000 is what is left of a number that was split. */
const UNCLEAR = /^[-+]?[1-9]\d{0,2}\.\d{3}$|^0\d\d$/;

export function unambiguous<Value>(value: Value): Value {
  if (typeof value === "string" && UNCLEAR.test(plainText(value).trim().replace(/^- /, "-")))
    throw new InputError("fault.unclearNumber", { text: quote(value.trim()) });
  return value;
}

/** A list that may also be one number: 1 200 or 2,5. */
const ALSO_ONE_NUMBER = /^-?[1-9]\d{0,2} \d{3}(\.\d+)?$|^-?\d+,\d+$|\d,\d.* | .*\d,\d/;

export function splitGoals(cell: string, warn: Warn): string[] {
  // Most cells of a table hold one plain goal.
  if (/^[1-9]\d*$/.test(cell)) return [cell];
  const text = plainText(cell).trim().replace(/^- /, "-");
  const goals = text.split(/[\s,;|/]+/).filter((goal) => goal !== "");
  if (goals.length > 1) {
    // Only a number's format puts a space that does not break between digits.
    const isGrouped = /\d[\u00a0\u2009\u202f]\d{3}(?!\d)/.test(cell) && /^-?\d{1,3} \d{3}$/.test(text);
    if (isGrouped || UNCLEAR.test(text.replace(",", ".")) || /\d[ ,]0\d/.test(text))
      throw new InputError("fault.unclearGoal", { text: quote(text) });
    const parts = text.slice(0, 200).split(/[\n;|/]|, /);
    if (parts.some((part) => ALSO_ONE_NUMBER.test(part.trim())))
      warn(message("warning.severalGoals", { text: quote(text) }));
  }
  return goals.map(unambiguous);
}

/** Watches the cells of a file's keys for the sign that a spreadsheet has saved +2 as 2. */
export class LostPlus {
  private bareNumber: string | undefined;
  private hasPlus = false;

  checkCell(cell: string): void {
    if (this.hasPlus) return;
    const text = plainText(cell).trim();
    if (/^\d+$/.test(text)) this.bareNumber ??= text;
    // A spreadsheet leaves the plus of +/-, [+1] and Digit+2 alone, so those prove nothing.
    this.hasPlus = /(?<!\[|digit ?)\+ ?\d/i.test(text);
  }

  report(warn: Warn): void {
    if (this.bareNumber && !this.hasPlus) warn(message("warning.lostPlus", { number: this.bareNumber.slice(0, 6) }));
  }
}
