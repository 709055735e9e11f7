/** The parts of a level, each checked in one place, whether it came from a file, a link, a picture or a form. */

import { InputError } from "../../input/input-error.ts";
import { LIMITS } from "../../input/limits.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { parseNumber, parseWhole } from "../../input/numbers.ts";
import { latin, plainText, quote } from "../../input/text.ts";
import { fits, SYMBOLS } from "../rules/display.ts";
import { findKey, labelOf, parseKey, withPlainSigns } from "../rules/key.ts";
import type { Goal } from "../rules/level.ts";
import type { Portal } from "../rules/portal.ts";

export function parseDisplay(value: unknown, name: Message): number {
  const number = parseNumber(value, name);
  if (fits(number)) return number;
  throw new InputError("fault.tooWide", { name, text: quote(value), symbols: SYMBOLS });
}

export function parseMoves(value: unknown): number {
  const moves = parseNumber(value, message("name.moves"));
  if (moves > LIMITS.moves) throw new InputError("fault.manyMoves", { text: quote(value), most: LIMITS.moves });
  return parseWhole(value, message("name.moves"), 0, LIMITS.moves);
}

export function parseGoal(value: unknown): Goal {
  const word = typeof value === "string" ? latin(plainText(value).trim()) : "";
  if (!/^[a-z]+$/i.test(word)) return parseDisplay(value, message("name.goal"));
  if (word.length > SYMBOLS) throw new InputError("fault.longWord", { text: quote(word), most: SYMBOLS });
  return word.toUpperCase();
}

export function parseGoals(values: readonly unknown[]): Goal[] {
  if (values.length > LIMITS.goals)
    throw new InputError("fault.manyGoals", { count: values.length, most: LIMITS.goals });
  return values.map(parseGoal);
}

export function parsePortal(entry: unknown, exit: unknown): Portal {
  const portal = {
    entry: parseWhole(entry, message("name.entry"), 1, SYMBOLS),
    exit: parseWhole(exit, message("name.exit"), 1, SYMBOLS),
  };
  if (portal.entry > portal.exit) return portal;
  throw new InputError("fault.portalOrder", { entry: portal.entry, exit: portal.exit });
}

/** `known` is what the level has said of it elsewhere. */
export function parseStored(value: unknown, known?: number): number {
  const stored = parseDisplay(value, message("name.stored"));
  if (known === undefined || known === stored) return stored;
  throw new InputError("fault.twoStored", { one: known, other: stored });
}

export interface Keypad {
  buttons: string[];
  /** From a key spelled `RCL 12`. */
  stored?: number;
}

const REMEMBERING = /^(?:rcl|store) *(-?[\d.]+)$/i;
/** In signs. */
const LONGEST_KEYPAD = 1000;

export function parseKeypad(spellings: readonly unknown[]): Keypad {
  if (spellings.length === 0) throw new InputError("fault.noKeys");
  if (spellings.length > LIMITS.keys)
    throw new InputError("fault.manyKeys", { count: spellings.length, most: LIMITS.keys });
  const keypad: Keypad = { buttons: [] };
  for (const spelling of spellings) {
    if (typeof spelling !== "string") {
      throw new InputError("fault.keyNotText");
    }
    const key = findKey(spelling);
    const remembered = !key && REMEMBERING.exec(plainText(spelling).replace(/\s/g, ""));
    if (remembered) keypad.stored = parseStored(remembered[1], keypad.stored);
    keypad.buttons.push(remembered ? "Store" : labelOf(key ?? parseKey(spelling)));
  }
  return keypad;
}

/** The keys in a text, with new lines, commas, semicolons, bars or only spaces between them. */
export function splitKeys(text: string): string[] {
  // Most cells of a table hold one key.
  if (/^[\w+*/<=>^[\]-]+$/.test(text)) return [text];
  return plainText(text)
    .split(/[\n,;|、]/)
    .map((spelling) => spelling.trim())
    .filter((spelling) => spelling !== "")
    .flatMap((spelling) => (isOneKey(spelling) ? spelling : (keysBetweenSpaces(spelling) ?? spelling)));
}

const isOneKey = (text: string): boolean =>
  REMEMBERING.test(text) || (!/\d +\d/.test(text) && findKey(text) !== undefined);

/** A word that is no key joins the next, as in "x 2". Undefined if that does not work out. */
function keysBetweenSpaces(text: string): string[] | undefined {
  const joined = withPlainSigns(text)
    .slice(0, LONGEST_KEYPAD)
    .replace(/ *=> */g, "=>")
    .replace(/(?<![^ ])< +shift/gi, "<Shift")
    .replace(/(?<!<)(shift|sort) +([<>])(?![^ ])/gi, "$1$2")
    .replace(/rcl +(?=\d)/gi, "RCL");
  const [stored] = /(?<![^ ])store +\d{1,6}(?![^ ])/i.exec(joined) ?? [];
  if (stored) throw new InputError("key.storeOrKey", { text: quote(stored), number: stored.replace(/\D/g, "") });
  const keys: string[] = [];
  let pending = "";
  for (const word of joined.split(/ +/)) {
    pending += word;
    if (!isOneKey(pending)) continue;
    keys.push(pending);
    pending = "";
  }
  if (text.length > LONGEST_KEYPAD || (pending !== "" && keys.length === 0)) return undefined;
  return pending === "" ? keys : [...keys, pending];
}
