import { attempt, InputError, within } from "../../input/input-error.ts";
import { checkSize } from "../../input/limits.ts";
import { linesOf, withoutTitle } from "../../input/lines.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { plainText } from "../../input/text.ts";
import type { Level } from "../rules/level.ts";
import { type FileLevel, warningOf, withoutDoubts } from "./doubt.ts";
import { type FileEntry, type Warn, withoutRepeats } from "./entry.ts";
import { ShapeError } from "./field-names.ts";
import { hasBlocks, levelsInBlocks } from "./level-blocks.ts";
import { levelsInJson } from "./level-json.ts";
import { isTitle, levelsInLines, linesUnderTitle } from "./level-list.ts";
import { headerOf, levelsInTable } from "./level-table.ts";

/** After so many bad levels in a row, it is some other kind of file. */
const MOST_BAD = 1000;
/** With no good level at all, more complaints than this become one. */
const FEW = 3;

export interface ReadOptions {
  /** Can refuse more levels. */
  check?: (level: FileLevel) => FileLevel;
  /** Is told what was left out, before the first level that this bears on. */
  onWarning?: (warning: Message) => void;
  /** Is told of each different doubt, for whoever does not look at the levels' own. */
  onDoubt?: (warning: Message) => void;
}

/**
 * The levels of a file, one at a time: JSON, a table, blocks or lines. A bad level gives a complaint that names its
 * place, and does not stop the rest. A file with no good level gives one complaint.
 */
export function* levelsIn(text: string, options: ReadOptions = {}): Generator<FileEntry> {
  const { check, onWarning = () => {}, onDoubt = () => {} } = options;
  const tellDoubt = withoutRepeats(onDoubt);
  checkSize(text.length, "text");
  let bad: InputError[] = [];
  let good = 0;
  for (const found of entriesIn(text, withoutRepeats(onWarning))) {
    const entry =
      found instanceof InputError || !check
        ? found
        : attempt(() => within(nameOf(found, good + bad.length), () => check(found)));
    if (entry instanceof InputError) {
      if (bad.push(entry) === MOST_BAD) break;
    } else {
      yield* bad;
      for (const doubt of entry.doubts ?? []) tellDoubt(warningOf(doubt), nameOf(entry, good + bad.length));
      yield entry;
      [bad, good] = [[], good + 1];
    }
  }
  if (good === 0) return yield* complaintsAboutAll(text, bad);
  yield* bad;
  if (bad.length === MOST_BAD) yield new InputError("file.stopped", { count: MOST_BAD });
}

const nameOf = ({ level }: Level, index: number): Message =>
  level === undefined ? message("where.entry", { number: index + 1 }) : message("where.level", { number: level });

function complaintsAboutAll(text: string, bad: InputError[]): InputError[] {
  if (text.includes("\0")) return [new InputError("input.binary")];
  // No word has three accented letters in a row, but Russian or Chinese from an old code page comes out so.
  if (/[\x80-\xff]{3}|\ufffd/.test(text.replaceAll("\xa0", ""))) return [new InputError("file.garbled")];
  if (bad.length === 0) return [new InputError("file.empty")];
  const shape = bad.find((error) => error instanceof ShapeError);
  if (shape) return [shape];
  return bad.length <= FEW ? bad : [new InputError("file.allBad", { complaint: bad[0].complaint })];
}

/** All the levels of a file. It throws at the first bad one, and a doubt becomes a warning. */
export function parseLevels(text: string, onWarning?: (warning: Message) => void): Level[] {
  return Array.from(levelsIn(text, { onWarning, onDoubt: onWarning }), (entry) => {
    if (entry instanceof InputError) throw entry;
    return entry.doubts ? withoutDoubts(entry) : entry;
  });
}

function entriesIn(text: string, warn: Warn): Iterable<FileEntry> {
  const [first] = withoutTitle(linesOf(text), isTitle);
  if (first && /^\s*[[{]/.test(plainText(first.text))) return levelsInJson(linesUnderTitle(text, warn), warn);
  if (hasBlocks(text)) return levelsInBlocks(linesOf(text), warn);
  const header = headerOf(text);
  if (!header) return levelsInLines(text, warn);
  let bad = 0;
  return levelsInTable(text, header, warn, (entry) => {
    bad = entry instanceof InputError ? bad + 1 : 0;
    return bad === MOST_BAD;
  });
}

/** One level on each line, which is easy to read and to change. */
export function makeLevelFile(levels: readonly Level[]): string {
  return `[\n${levels.map((level) => JSON.stringify(level)).join(",\n")}\n]\n`;
}
