/** A level on each line, perhaps under a title and between comments. */

import { InputError } from "../../input/input-error.ts";
import { firstOf, type Line, linesOf, withoutTitle } from "../../input/lines.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import { type Doubt, withDoubts } from "./doubt.ts";
import { entryAt, type FileEntry, type Warn } from "./entry.ts";
import { looksLikeLevel, namesOtherOrder, warnOfSkipped } from "./left-out.ts";
import { parseLevelLine, QUOTES, withoutLabel } from "./level-line.ts";
import { hasKeptPlus, mayHaveLostPlus } from "./written-numbers.ts";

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
  const firsts = firstOf(withoutTitle(linesOf(text), isTitle), 20).map(({ text }) => firstOfFourNumbers(text));
  const risesBy = (numbers: number[], most: number): boolean =>
    numbers.every((number, at) => at === 0 || (number > numbers[at - 1] && number <= numbers[at - 1] + most));
  if ((firsts.length > 1 && risesBy(firsts, Infinity)) || (firsts.length > 2 && risesBy(firsts.slice(0, 3), 1)))
    return yield new InputError("file.numbered");

  // Cells that are copied from a spreadsheet have tabs between them, and need no header.
  const keyCellsOf = (line: string): string[] => line.trim().split("\t", 20).slice(3);
  const losesPlus = text.includes("\t") && !text.split("\n").some((line) => keyCellsOf(line).some(hasKeptPlus));
  let otherOrder: string | undefined;
  function checkOrder({ text }: Line): void {
    if (namesOtherOrder(text)) otherOrder = quote(text.trim());
  }
  for (const { number, text: line } of linesUnderTitle(text, warn, checkOrder)) {
    yield entryAt(message("where.line", { number }), warn, () => {
      if (otherOrder) throw new InputError("file.otherOrder", { text: otherOrder });
      const level = parseLevelLine(line);
      const bare = losesPlus
        ? keyCellsOf(line)
            .filter(mayHaveLostPlus)
            .map((cell) => plainText(cell).trim())
        : [];
      const doubts = level.buttons.flatMap((read, at): Doubt[] =>
        bare.includes(read) ? [{ field: `buttons.${at}`, cause: "lostPlus", read, other: `+${read}` }] : [],
      );
      return withDoubts(level, doubts);
    });
  }
}

/** Without quotes, a fourth number would pass for a key, and the three before it would all be misread. */
function firstOfFourNumbers(line: string): number {
  const text = plainText(line.slice(0, 200));
  return Number(QUOTES.test(text) ? undefined : /^ *(\d+)(?: +-?\d+){3} /.exec(text)?.[1]);
}
