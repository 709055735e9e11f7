/** Levels whose fields are each named, as in "Goal: 6", on a line of their own or several to a line. */

import { InputError } from "../../input/input-error.ts";
import { checkEntrySize } from "../../input/limits.ts";
import { firstOf, type Line, linesOf } from "../../input/lines.ts";
import { message } from "../../input/message.ts";
import { plainText } from "../../input/text.ts";
import { type Draft, draftOf, textOf } from "../draft.ts";
import { findKey, labelOf } from "../rules/key.ts";
import { type Doubt, withDoubts } from "./doubt.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { type FieldName, fieldNamed, fieldsNamed, neededAmong } from "./field-names.ts";
import { areKeys, isMoreThanNote, looksLikeLevel, warnOfSkipped } from "./left-out.ts";
import { levelFrom, type NamedCell } from "./loose-level.ts";

interface NamedValue {
  line: number;
  name: string;
  value: string;
  /** What stands in front of an item of a list, and may be its bullet or its sign. */
  mark?: string;
}

/** A name with a colon or an equals sign. That of the key 1=>2 is none. */
const NAME = /^(\p{L}[\p{L}\d ()._#-]{0,50}?) *(?::|=(?!>))/u;
/** Only a name that is known can do without them. */
const BARE_NAME = /^(\p{L}+)[ ,;]+/u;
const FURTHER_NAME = /[ ,;|]{1,9}(?=(\p{L}{1,20}) ?(?::|=(?!>)))/gu;

const ITEM = /^(?:([-*+•]|\d+[.)]) +)?(.*)$/s;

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
    const [, mark, item] =
      ITEM.exec(
        plainText(line.text)
          .trim()
          .replace(/\*\*(?![23])|`/g, ""),
      ) ?? [];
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
      paragraph.push({ ...last, value: item, mark: mark ?? "" });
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

const OPTIONAL: readonly (FieldName | undefined)[] = ["portal", "entry", "exit", "stored"];

/** A level ends where a name comes again: at the blank line before it, if its paragraph has not repeated one yet. */
function* blocksIn(lines: Iterable<Line>, warn: Warn): Generator<{ block: NamedValue[]; between: NamedValue[] }> {
  let block: NamedValue[] = [];
  for (const paragraph of paragraphsIn(lines, warn)) {
    let start = block.length;
    for (const field of paragraph) {
      if (repeats(block, field) || block.length > LONGEST_PARAGRAPH) {
        const isWhole = neededAmong(block.slice(0, start).map(({ name }) => name)).length >= 3;
        const isAtGap = isWhole && neededAmong(block.slice(start).map(({ name }) => name)).length === 0;
        // With no blank line and no heading, what stands between two levels may belong to either.
        const last = block.findLastIndex(({ name }) => !OPTIONAL.includes(fieldNamed(name)));
        const isClear = isAtGap || neededAmong([field.name]).length === 0;
        const end = isAtGap ? start : block.length;
        yield { block: block.slice(0, end), between: isClear ? [] : block.slice(last + 1) };
        [block, start] = [block.slice(end), 0];
      }
      block.push(field);
    }
  }
  if (block.length > 0) yield { block, between: [] };
}

export function* levelsInBlocks(lines: Iterable<Line>, warn: Warn): Generator<FileEntry> {
  let held: { entry: FileEntry; fields: ("portal" | "stored")[] } | undefined;
  for (const { block, between } of blocksIn(lines, warn)) {
    let entry = entryOf(block, warn);
    if (held && !(held.entry instanceof InputError) && !(entry instanceof InputError)) {
      const [before, after] = [draftOf(held.entry), draftOf(entry)];
      // A level has only one of each, so there is no doubt if the next has its own.
      const open = held.fields.filter((field) => textOf(before, field) !== "" && textOf(after, field) === "");
      const doubtsFor = (draft: Draft, other: Draft): Doubt[] =>
        open.map((field) => ({ field, cause: "between", read: textOf(draft, field), other: textOf(other, field) }));
      [held.entry, entry] = [
        withDoubts(held.entry, doubtsFor(before, after)),
        withDoubts(entry, doubtsFor(after, before)),
      ];
    }
    if (held) yield held.entry;
    const fields = between.map(({ name }) => (fieldNamed(name) === "stored" ? "stored" : "portal"));
    held = { entry, fields: [...new Set(fields)] };
  }
  if (held) yield held.entry;
}

/**
 * A list's bullet can also be a key's sign, as in `* 2`. It is a sign unless every item has it, and surely a bullet if
 * some item is no key with it.
 */
function withMarksRead(block: readonly NamedValue[]): Pick<NamedCell, "value" | "unclear">[] {
  const items = block.filter(({ mark }) => mark !== undefined);
  const isShared = items.every(({ mark }) => mark === items[0].mark);
  const areAllKeys = items.every(({ mark, value }) => findKey(mark + unquoted(value)));
  return block.map(({ mark, value: written }) => {
    const value = unquoted(written);
    const signed = mark ? findKey(mark + value) : undefined;
    if (!signed || (isShared && !areAllKeys)) return { value };
    const isSign = !isShared || mark === "+";
    return isSign ? { value: labelOf(signed) } : { value, unclear: { cause: "bullet", other: labelOf(signed) } };
  });
}

function entryOf(block: readonly NamedValue[], warn: Warn): FileEntry {
  const values = withMarksRead(block);
  const cells = fieldsNamed(block.map(({ name }) => name)).map((field, at): NamedCell => {
    const { name, value } = block[at];
    // "Level 2:" has its number in its name.
    return { name, field, ...(field === "level" && value === "" ? { value: name.replace(/\D/g, "") } : values[at]) };
  });
  return entryAt(message("where.line", { number: block[0].line }), warn, (warn) => {
    checkEntrySize(block.map(({ value }) => value).join(""));
    return levelFrom(cells, warn);
  });
}
