import { InputError } from "./input-error.ts";
import { plainText, quote } from "./text.ts";

/** A number, or one as people type it. `name` says in a complaint what it was meant to be. */
export function parseNumber(value: unknown, name: string): number {
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  const text = typeof value === "string" ? plainText(value).trim().replace(/^- /, "-") : value;
  if (text === undefined || text === null || text === "") throw new InputError(`${name} is missing`);
  if (typeof text === "string" && /^[-+]?(\d+(\.\d*)?|\.\d+)$/.test(text)) return Number(text) + 0;
  const advice =
    typeof text === "string" && /\d[, ]\d/.test(text) ? " (use no comma or space; decimals follow a point)" : "";
  throw new InputError(`${name} must be a number, not ${quote(text)}${advice}`);
}

export function parseWhole(value: unknown, name: string, least: number, most: number): number {
  const number = parseNumber(value, name);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${quote(value)}`);
}
