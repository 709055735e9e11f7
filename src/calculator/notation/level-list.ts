/** A level on each line, perhaps under a title and between comments. */

import { InputError } from "../../input/input-error.ts";
import { firstOf, type Line, linesOf, withoutTitle } from "../../input/lines.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { looksLikeLevel, namesOtherOrder, warnOfSkipped } from "./left-out.ts";
import { parseLevelLine, QUOTES, withoutLabel } from "./level-line.ts";
import { LostPlus } from "./written-numbers.ts";

/** Only a line that could not be a mistyped level passes as a title. Its start is enough to tell. */
export function isTitle(line: string): boolean {
  const text = withoutLabel(line.trim().slice(0, 200)).rest.trim();
  const opensJson = /^\[\s*($|[{\]])/.test(text) || text.includes("{");
  return !opensJson && !/\d\S* +['"]/.test(text) && !/^(\S+ +)?-?\d+ +-?\d/.test(text);
}

/** A level's number with its sign, and then the level. One that is commented out has a number less. */
const NUMBERED_BY_HASH = /^\s*# ?\d+[.:)]?(\s+-?\d+){3}\s/;

/** `onRemark` is given the title and the comments. */
export function linesUnderTitle(text: string, warn: Warn, onRemark?: (line: Line) => void): Generator<Line> {
  function skip(line: Line, mayBeLevel: boolean): void {
    if (mayBeLevel) warnOfSkipped(line.text, message("where.line", { number: line.number }), warn);
    else onRemark?.(line);
  }
  const lines = linesOf(text, (comment) => skip(comment, NUMBERED_BY_HASH.test(comment.text)));
  return withoutTitle(lines, isTitle, (title) => skip(title, looksLikeLevel(title.text)));
}

export function* levelsInLines(text: string, warn: Warn): Generator<FileEntry> {
  const top = firstOf(withoutTitle(linesOf(text), isTitle), 20).map(({ text }) => leadingNumbersOf(text));
  if (top.length >= 3 && top.slice(0, 3).every(([number], at) => number === top[0][0] + at))
    return yield new InputError("file.numbered");
  if (mayBeNumbered(top)) warn(message("warning.numbered"));
  if (text.includes("\t")) warnOfLostPlus(text, warn);

  function checkOrder({ number, text }: Line): void {
    if (namesOtherOrder(text))
      warn(message("warning.otherOrder", { text: quote(text.trim()) }), message("where.line", { number }));
  }
  for (const line of linesUnderTitle(text, warn, checkOrder))
    yield entryAt(message("where.line", { number: line.number }), warn, (warn) => parseLevelLine(line.text, warn));
}

/** Without quotes, a fourth number would pass for a key, and the three before it would all be misread. */
function leadingNumbersOf(line: string): number[] {
  const text = plainText(line.slice(0, 200));
  const numbers = QUOTES.test(text) ? undefined : /^ *(\d+) +(-?\d+)(?: +-?\d+){2} /.exec(text);
  return [Number(numbers?.[1]), Number(numbers?.[2])];
}

/** The first numbers rise from line to line, or the second would be a limit of no moves. */
function mayBeNumbered(top: readonly number[][]): boolean {
  const rises = top.length > 1 && top.every(([number], at) => at === 0 || number > top[at - 1][0]);
  return rises || top.some(([, moves]) => moves === 0);
}

/** Cells that are copied from a spreadsheet have tabs between them, and need no header. */
function warnOfLostPlus(text: string, warn: Warn): void {
  const lostPlus = new LostPlus();
  for (const line of linesOf(text))
    for (const cell of line.text.trim().split("\t", 20).slice(3)) lostPlus.checkCell(cell);
  lostPlus.report(warn);
}
