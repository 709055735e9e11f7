/** Levels whose fields are each named, as in "Goal: 6", on a line of their own or several to a line. */

import { checkEntrySize } from "../../input/limits.ts";
import { firstOf, type Line, linesOf } from "../../input/lines.ts";
import { message } from "../../input/message.ts";
import { plainText } from "../../input/text.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { fieldNamed, fieldsNamed, neededAmong } from "./field-names.ts";
import { areKeys, isMoreThanNote, looksLikeLevel, warnOfSkipped } from "./left-out.ts";
import { levelFrom } from "./loose-level.ts";

interface NamedValue {
  line: number;
  name: string;
  value: string;
}

/** A name with a colon or an equals sign. That of the key 1=>2 is none. */
const NAME = /^(\p{L}[\p{L}\d ()._#-]{0,50}?) *(?::|=(?!>))/u;
/** Only a name that is known can do without them. */
const BARE_NAME = /^(\p{L}+)[ ,;]+/u;
const FURTHER_NAME = /[ ,;|]{1,9}(?=(\p{L}{1,20}) ?(?::|=(?!>)))/gu;

/** Without a list's bullet or number, and Markdown's bold type. */
const bare = (line: string): string =>
  plainText(line)
    .trim()
    .replace(/^([-*•>]|\d+[.)]) +(?=\D|\d+\S)/, "")
    .replace(/\*\*(?![23])|`/g, "");

function fieldsIn({ number, text }: Line): NamedValue[] {
  const parts = bare(text)
    .replace(FURTHER_NAME, (gap, name, at, line) => {
      // In "Portal entry: 5", the word before is part of the name.
      const isApart = fieldNamed(name) && /[\d:=]/.test(line.slice(Math.max(0, at - 60), at));
      return isApart && !/portal$/i.test(line.slice(Math.max(0, at - 6), at)) ? "\n" : gap;
    })
    .split("\n");
  return parts.flatMap((part) => {
    const named = NAME.exec(part);
    const [head, name] = named ?? BARE_NAME.exec(part) ?? [];
    if (head === undefined || (!named && !fieldNamed(name))) return [];
    const value = part.slice(head.length).trim().replace(/[,;]$/, "");
    return { line: number, name, value: /^\[(?!\+\]|\+\d+\]$).*\]$/.test(value) ? value.slice(1, -1) : value };
  });
}

export function hasBlocks(text: string): boolean {
  const fields = firstOf(linesOf(text.slice(0, 20_000)), 40).flatMap(fieldsIn);
  const numbered = fields.filter(({ value }) => /^["']?-?\d/.test(value));
  const countOf = (some: NamedValue[]): number => neededAmong(some.map(({ name }) => name)).length;
  return countOf(fields) >= 3 && countOf(numbered) >= 2;
}

/** More lines than any level has. */
const LONGEST_PARAGRAPH = 200;

/** The fields of lines that follow one another. A line without a name may go on with a list of keys. */
function* paragraphsIn(lines: Iterable<Line>, warn: Warn): Generator<NamedValue[]> {
  let paragraph: NamedValue[] = [];
  let last: NamedValue | undefined;
  let previous = 0;
  for (const line of lines) {
    if (line.number > previous + 1 || paragraph.length > LONGEST_PARAGRAPH) {
      yield paragraph;
      paragraph = [];
    }
    previous = line.number;
    const fields = fieldsIn(line);
    const item = bare(line.text).replace(/^- +/, "");
    if (fields.length > 0) {
      paragraph = paragraph.concat(fields);
      last = fields.at(-1);
    } else if (
      last &&
      fieldNamed(last.name) === "buttons" &&
      item.length < 200 &&
      !looksLikeLevel(item) &&
      areKeys(unquoted(item))
    ) {
      paragraph.push({ ...last, value: item });
    } else if (looksLikeLevel(item) || (/[\p{L}\d]/u.test(item) && isMoreThanNote(item))) {
      warnOfSkipped(line.text, message("where.line", { number: line.number }), warn);
    }
  }
  yield paragraph;
}

const unquoted = (value: string): string => value.replace(/["']/g, "");

/** Keys and goals may be listed under one name, line after line. */
function repeats(block: readonly NamedValue[], { name }: NamedValue): boolean {
  const field = fieldNamed(name);
  const isListed = (field === "buttons" || field === "goals") && fieldNamed(block.at(-1)?.name ?? "") === field;
  const isSame = (other: NamedValue): boolean =>
    field === "level" ? fieldNamed(other.name) === field : other.name.toLowerCase() === name.toLowerCase();
  return field !== undefined && !isListed && block.some(isSame);
}

/** A level ends where a name comes again: at the blank line before it, if its paragraph has not repeated one yet. */
export function* levelsInBlocks(lines: Iterable<Line>, warn: Warn): Generator<FileEntry> {
  let block: NamedValue[] = [];
  for (const paragraph of paragraphsIn(lines, warn)) {
    let start = block.length;
    for (const field of paragraph) {
      if (repeats(block, field) || block.length > LONGEST_PARAGRAPH) {
        const isWhole = neededAmong(block.slice(0, start).map(({ name }) => name)).length >= 3;
        const end =
          isWhole && neededAmong(block.slice(start).map(({ name }) => name)).length === 0 ? start : block.length;
        yield entryOf(block.slice(0, end), warn);
        [block, start] = [block.slice(end), 0];
      }
      block.push(field);
    }
  }
  if (block.length > 0) yield entryOf(block, warn);
}

function entryOf(block: readonly NamedValue[], warn: Warn): FileEntry {
  const cells = fieldsNamed(block.map(({ name }) => name)).map((field, at) => {
    const { name, value } = block[at];
    // "Level 2:" has its number in its name.
    return { name, field, value: field === "level" && value === "" ? name.replace(/\D/g, "") : unquoted(value) };
  });
  return entryAt(message("where.line", { number: block[0].line }), warn, (warn) => {
    checkEntrySize(block.map(({ value }) => value).join(""));
    return levelFrom(cells, warn);
  });
}
