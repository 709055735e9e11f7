/** Tells notes, which a file may hold in silence, from what may have been meant as part of a level. */

import { attempt, InputError } from "../../input/input-error.ts";
import { type Message, message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import { findKey } from "../rules/key.ts";
import type { Warn } from "./entry.ts";
import { fieldNamed, isVague, neededAmong, PORTAL_WORD } from "./field-names.ts";
import { splitKeys } from "./fields.ts";

/** Names of what is said about a level and is no part of it. Those up to `source` are in our own JSON. */
const ABOUT_A_LEVEL =
  /^(file|kind|game|doubtful|reasons|boxes|warnings|version|shortest|source|name|title|date|solutions?|answers?|lösung|solución|решение|答案)$/i;

/** The start of a text is enough to tell. */
const startOf = (text: string): string => plainText(text.slice(0, 200)).trim();

const wordsIn = (text: string): string[] => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").match(/\p{L}+/gu) ?? [];

/** Three numbers that stand alone, or two and a key. */
export function looksLikeLevel(line: string): boolean {
  const words = startOf(line).split(/[\s,;|:='"]+/);
  const numbers = words.filter((word) => /^-?\d+$/.test(word)).length;
  return numbers >= 3 || (numbers === 2 && words.some((word) => /^[+x×*/÷]\d+$/.test(word)));
}

export function areKeys(text: string): boolean {
  const keys = attempt(() => splitKeys(text));
  // Only keys can be unclear as keys.
  if (keys instanceof InputError) return true;
  return keys.length > 0 && keys.every(findKey);
}

export function isMoreThanNote(cell: string): boolean {
  const text = startOf(cell);
  if (!/\d/.test(text)) return text.length > 1 && areKeys(text);
  if (/^\d+([-./])\d+\1\d\d+\b/.test(text)) return false;
  const isPair = /^\D{0,12}\d\D{1,12}\d\W?$/.test(text);
  const hasRows = text.includes("\n") && text.split("\n").some(looksLikeLevel);
  return !/\p{L}/u.test(text) || isPair || hasRows || PORTAL_WORD.test(text) || areKeys(text);
}

/** Whether the value of a field that is not read may have been meant to count. */
export function couldMatter(name: string, value: unknown): boolean {
  if (ABOUT_A_LEVEL.test(name.trim())) return false;
  const namesField = wordsIn(startOf(name)).some(
    (word) => /^store$/i.test(word) || (!isVague(word) && (fieldNamed(word) ?? "level") !== "level"),
  );
  const values = typeof value === "object" && value !== null ? Object.values(value).flat() : [value];
  return namesField || values.some((one) => typeof one === "object" || isMoreThanNote(String(one)));
}

export function warnOfSkipped(text: string, where: Message, warn: Warn): void {
  warn(message("warning.skipped", { text: quote(text.trim()) }), where);
}

/** Whether a title or a comment lists start, moves and goal in another order than that of a level's line. */
export function namesOtherOrder(line: string): boolean {
  const words = wordsIn(startOf(line));
  const order = neededAmong(words).filter((field) => field !== "buttons");
  const isList = words.filter(fieldNamed).length * 2 > words.length;
  return isList && order.length === 3 && order.join() !== "start,moves,goals";
}
