import { attempt, InputError, within } from "../../input/input-error.ts";
import { parseJson, recordOf } from "../../input/json.ts";
import { checkEntrySize } from "../../input/limits.ts";
import { type Line, unquoted } from "../../input/lines.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { canBeLevel, fieldsNamed, neededAmong, ShapeError } from "./field-names.ts";
import { parseLevelLine } from "./level-line.ts";
import { isBlank, levelFrom } from "./loose-level.ts";

/** How deep in a wrapper levels are looked for. */
const DEEPEST = 4;
/** Parsed, each takes many times its size. */
const MOST_VALUES = 1_000_000;

/** The levels in JSON: one, a list, one on each line, or any of those under a wrapper. */
export function* levelsInJson(lines: Iterable<Line>, warn: Warn): Generator<FileEntry> {
  for (const { number, text, kind } of outermostIn(lines)) {
    const where = message("where.line", { number });
    if (kind === "stray") {
      yield entryAt(where, warn, () => parseLevelLine(text));
      continue;
    }
    const data = attempt(() => within(where, () => parsePiece(text, kind)));
    if (data instanceof InputError) yield data;
    else yield* levelsUnder(recordOf(data, message("name.level")), where, warn);
  }
}

function parsePiece(text: string, kind: JsonPiece["kind"]): unknown {
  if (kind === "open level") throw new InputError("file.openLevel");
  if (kind === "open list") throw new InputError("file.openList");
  const mayBeWrapper =
    /:\s*(\[\s*)?\{/.test(text.slice(0, 4000)) && text.split(/[,[{]/, MOST_VALUES).length < MOST_VALUES;
  if (!mayBeWrapper) checkEntrySize(text);
  return parseJson(text);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isLevel = (record: object): boolean => neededAmong(Object.keys(record)).length >= 3;

function* levelsUnder(record: Record<string, unknown>, where: Message, warn: Warn): Generator<FileEntry> {
  if ("doors" in record && "stripes" in record) return yield new InputError("file.calendar");
  const inner = isLevel(record) ? [] : recordsUnder(record, DEEPEST);
  if (inner.length === 0) return yield entryOf(record, where, warn);
  for (const [index, one] of inner.entries()) yield entryOf(one, message("where.entry", { number: index + 1 }), warn);
}

/** The records that are levels, with their companions. Failing that, those of its longest list. */
function recordsUnder(record: Record<string, unknown>, depth: number): Record<string, unknown>[] {
  const found: Record<string, unknown>[] = [];
  let longest: Record<string, unknown>[] = [];
  function search(value: unknown, left: number): void {
    if (typeof value !== "object" || value === null || left === 0) return;
    const records = Object.values(value).filter(isRecord);
    if (records.length > longest.length) longest = records;
    const hasLevels = records.some(isLevel);
    const isCompanion = (child: object): boolean =>
      hasLevels && (Array.isArray(value) || neededAmong(Object.keys(child)).length >= 2);
    for (const [name, child] of Object.entries(value)) {
      if (!isRecord(child) || !(isLevel(child) || isCompanion(child))) search(child, left - 1);
      // In a map, a level's number is its name.
      else found.push(Array.isArray(value) || "level" in child ? child : { ...child, id: name });
    }
  }
  search(record, depth);
  return found.length > 0 || longest.length < 2 ? found : longest;
}

function entryOf(record: Record<string, unknown>, where: Message, warn: Warn): FileEntry {
  if (!canBeLevel(Object.keys(record))) return new ShapeError(Object.keys(record), where);
  const names = Object.keys(record).filter((name) => !isBlank(record[name]));
  const cells = fieldsNamed(names).map((field, at) => ({
    name: names[at],
    // Beside a field under its proper name, one under another name is as unknown as any.
    field: field && field !== names[at] && !isBlank(record[field]) ? undefined : field,
    value: record[names[at]],
  }));
  return entryAt(where, warn, (warn) => levelFrom(cells, warn));
}

interface JsonPiece extends Line {
  kind: "object" | "stray" | "open level" | "open list";
}

/** Cuts out the outermost objects, so that a bad one costs only itself, and its line can be named. */
function* outermostIn(lines: Iterable<Line>): Generator<JsonPiece> {
  let open: { number: number; pieces: string[] } | undefined;
  let depth = 0;
  let openLists = 0;
  let previous: Line = { number: 0, text: "" };
  for (const line of lines) {
    const { number, text } = line;
    if (open && text.startsWith("{") && !/([:[]|\},)$/.test(previous.text.slice(-2))) {
      yield { number: open.number, text: "", kind: "open level" };
      open = undefined;
    }
    let start = 0;
    let stray: number | undefined;
    for (const at of unquoted(text)) {
      const sign = text[at];
      if (!open && sign === "{") [open, start, depth] = [{ number, pieces: [] }, at, 0];
      if (!open) {
        if (sign === "[" || sign === "]") openLists += sign === "[" ? 1 : -1;
        else if (/[^\s,]/.test(sign)) stray ??= at;
      } else if (sign === "{") depth++;
      else if (sign === "}" && --depth === 0) {
        yield { number: open.number, text: [...open.pieces, text.slice(start, at + 1)].join("\n"), kind: "object" };
        open = undefined;
      }
    }
    if (open) open.pieces.push(text.slice(start));
    else if (stray !== undefined) yield { number, text: text.slice(stray), kind: "stray" };
    previous = line;
  }
  if (open) yield { number: open.number, text: "", kind: "open level" };
  else if (openLists > 0) yield { number: previous.number, text: "", kind: "open list" };
}
