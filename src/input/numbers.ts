import { InputError } from "./input-error.ts";
import type { Message } from "./message.ts";
import { plainText, quote } from "./text.ts";

/** A number, or one as people type it. `name` says in a complaint what it was meant to be. */
export function parseNumber(value: unknown, name: Message | string): number {
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  if (typeof value === "string" && /^\d{1,15}$/.test(value)) return Number(value);
  const text = typeof value === "string" ? plainText(value).trim().replace(/^- /, "-") : value;
  if (text === undefined || text === null || text === "") throw new InputError("input.missing", { name });
  if (typeof text === "string" && /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text)) return Number(text) + 0;
  const hasMarks = typeof text === "string" && /\d[, ]\d/.test(text);
  throw new InputError("input.notNumber", { name, text: quote(text), hasMarks });
}

export function parseWhole(value: unknown, name: Message | string, least: number, most: number): number {
  const number = parseNumber(value, name);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new InputError("input.notWhole", { name, least, most, text: quote(value) });
}
