/** Levels in a table, as a spreadsheet saves it. Its header tells the separator, and what each column is. */

import Papa from "papaparse";
import { InputError } from "../../input/input-error.ts";
import { checkEntrySize } from "../../input/limits.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import { withDoubts, withoutDoubts } from "./doubt.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { canBeLevel, fieldNamed, fieldsNamed, neededAmong, ShapeError } from "./field-names.ts";
import { isMoreThanNote, looksLikeLevel, warnOfSkipped } from "./left-out.ts";
import { levelFrom, type NamedCell } from "./loose-level.ts";
import { hasKeptPlus, mayHaveLostPlus } from "./written-numbers.ts";

interface TableHeader {
  delimiter: string;
  names: string[];
  /** Its index among the rows. */
  row: number;
}

const SPREADSHEETS = [",", ";", "\t"];
const DELIMITERS = [...SPREADSHEETS, "|", " "];
/** A header is looked for this far into a file. */
const TOP = { rows: 40, signs: 20_000 };

const isNumber = (cell = ""): boolean => /^\s*['=]?[-+]?\d+([.,]\d+)?(E[-+]\d+)?\s*$/.test(plainText(cell));

const isGrouped = (cell = ""): boolean => /^-?\d{1,3}[ ']\d{3}$/.test(plainText(cell).trim());

/** Whether there is a number that is not part of a heading such as "Key 2". */
const hasValues = (row: string): boolean =>
  /\d/.test(row.replace(/\p{L}+ ?\d+/gu, (name) => (fieldNamed(name) === "buttons" ? "" : name)));

/** Columns that are lined up with spaces have runs of them. */
function prepared(text: string, delimiter: string): string {
  const lines = text.replace(/\r\n?/g, "\n");
  // Markdown sets keys as code, and headings in bold.
  if (delimiter === "|") return lines.replace(/`|(?<=\| *)\*\*(?![23]\b)|\*\*(?= *\|)/g, "");
  return delimiter === " " ? lines.replace(/^[^\S\n]+/gm, "").replace(/[^\S\n]+/g, " ") : lines;
}

/** The row that names most of what a level needs, if the rows below it fit. Any other table's header comes second. */
export function headerOf(text: string): TableHeader | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const { data } = Papa.parse<string[]>(prepared(text.slice(0, TOP.signs), delimiter), {
      delimiter,
      preview: TOP.rows,
    });
    return data.flatMap((names, row) => {
      const needed = neededAmong(names).length;
      const below = data.slice(row + 1).filter((cells) => cells.some(isNumber));
      const fits = fieldsNamed(names).every(
        (field, at) =>
          (field !== "start" && field !== "moves") ||
          below.some((cells) => isNumber(cells[at]) || isGrouped(cells[at])),
      );
      // Words with spaces between them are more often a title or a comment.
      const isHeader =
        delimiter === " "
          ? needed === 4 && names.every((name) => name === "" || (name !== "#" && fieldNamed(name)))
          : !/^# /.test(names[0]) &&
            names.filter((name) => /\p{L}/u.test(name)).length >= 3 &&
            !names.some(isNumber) &&
            (needed >= 3 || below[0]?.length === names.length);
      const isEmptyTable = needed === 4 && below.length === 0 && !data.some((cells) => hasValues(cells.join(" ")));
      return isHeader && (isEmptyTable || (fits && below.length > 0)) ? [{ delimiter, names, row, needed }] : [];
    });
  });
  return candidates.sort((one, other) => other.needed - one.needed)[0];
}

/** It stops at the row for which `isEnough` says so. */
export function levelsInTable(
  text: string,
  header: TableHeader,
  warn: Warn,
  isEnough: (entry: FileEntry) => boolean,
): FileEntry[] {
  const { delimiter } = header;
  if (!canBeLevel(header.names)) {
    const names = header.names.map((name) => name.trim()).filter((name) => name !== "");
    return [new ShapeError(names, message("where.row", { number: header.row + 1 }))];
  }
  const entries: FileEntry[] = [];
  let keepsPlus = !SPREADSHEETS.includes(delimiter);
  let columns = columnsOf(header.names);
  let row = 0;
  Papa.parse<string[]>(prepared(text, delimiter), {
    delimiter,
    fastMode: false,
    step({ data: cells, errors }, parser) {
      const where = message("where.row", { number: ++row });
      // Empty rows, and the rule under a Markdown header.
      if (row === header.row + 1 || cells.every((cell) => /^[\s:`-]*$/.test(cell))) return;
      if (errors.length === 0 && row > header.row && hasOnlyNotes(cells, columns)) return;
      if (row <= header.row || isComment(cells, columns)) {
        const line = cells.join(delimiter);
        if (looksLikeLevel(line.replace("#", " "))) warnOfSkipped(line, where, warn);
      } else if (!cells.some(isNumber) && canBeLevel(cells)) {
        // A second table may have its columns in another order.
        columns = columnsOf(cells);
      } else {
        const entry = entryAt(where, warn, (warn) => {
          // A stray quote swallows the rows below it.
          if (errors.some(({ code }) => code === "MissingQuotes") || (errors.length > 0 && cells.join().includes("\n")))
            throw new InputError("file.openQuote");
          checkEntrySize(cells.join(""));
          const named = namedCells(columns, cells, delimiter, warn);
          for (const cell of keepsPlus ? [] : named) {
            if (cell.field !== "buttons") continue;
            if (mayHaveLostPlus(cell.written)) cell.unclear = { cause: "lostPlus", other: `+${plainText(cell.value)}` };
            keepsPlus ||= hasKeptPlus(cell.written);
          }
          return levelFrom(named, warn);
        });
        entries.push(entry);
        if (isEnough(entry)) parser.abort();
      }
    },
  });
  return keepsPlus ? entries.map(withPlusTrusted) : entries;
}

function withPlusTrusted(entry: FileEntry): FileEntry {
  if (entry instanceof InputError || !entry.doubts) return entry;
  return withDoubts(
    withoutDoubts(entry),
    entry.doubts.filter(({ cause }) => cause !== "lostPlus"),
  );
}

type Column = Omit<NamedCell, "value">;
type TextCell = Column & { value: string; written: string };

function columnsOf(names: readonly string[]): Column[] {
  return fieldsNamed(names).map((field, at) => ({ name: names[at].trim(), field }));
}

function hasOnlyNotes(cells: readonly string[], columns: readonly Column[]): boolean {
  const isNote = (cell: string, at: number): boolean =>
    Boolean(columns[at]?.name) && !columns[at].field && !isMoreThanNote(cell) && !looksLikeLevel(cell);
  return cells.every((cell, at) => cell.trim() === "" || isNote(cell, at));
}

/** A row with a level's numbers is none if its # stands in a column of names, or is a spreadsheet's #### or #REF!. */
function isComment(cells: readonly string[], columns: readonly Column[]): boolean {
  if (!/^\s*#/.test(cells[0]) || /^\s*#(\d+|N\/A|\S+[!?])\s*$/.test(cells[0])) return false;
  const numbers = columns.filter(({ field }, at) => field && field !== "level" && isNumber(cells[at]));
  const isLabel = (columns[0].field ?? "level") === "level" || /^\s*#+\s*$/.test(cells[0]);
  return numbers.length < 2 || !isLabel;
}

/** A spreadsheet keeps +2 from becoming 2 by an apostrophe or a formula. */
const unprotected = (cell: string): string => (/['"]/.test(cell) ? cell.replace(/^="(.*)"$|^'|'$/g, "$1") : cell);

/** Keys and a portal may run on into columns that have no name. Anything past the last shows that they have slipped. */
function namedCells(columns: readonly Column[], cells: readonly string[], delimiter: string, warn: Warn): TextCell[] {
  const named: TextCell[] = [];
  for (let at = 0; at < cells.length; at++) {
    const written = cells[at].trim();
    const value = unprotected(written);
    const last = named.at(-1);
    if (columns[at]?.name) named.push({ name: columns[at].name, field: columns[at].field, value, written });
    // A first column without a name counts the rows.
    else if (!last || value === "") continue;
    else if (delimiter === " " && (last.field === "buttons" || last.field === "portal")) {
      last.value += ` ${value}`;
      last.written += ` ${written}`;
    } else if (last.field === "buttons" || (last.field === "portal" && /^\d,\d$/.test(`${last.value},${value}`))) {
      if (/^[2-6][ ,;][1-5]$/.test(value)) throw new InputError("fault.keysOrPortal", { text: quote(value) });
      named.push({ name: last.name, field: last.field, value, written });
    } else if (at >= columns.length) throw new InputError("file.noColumn", { text: quote(value) });
    else if (isMoreThanNote(value)) warn(message("warning.unnamed", { number: at + 1 }));
  }
  return named;
}
