import { attempt, InputError, within } from "../../input/input-error.ts";
import { parseJson } from "../../input/json.ts";
import { checkSize } from "../../input/limits.ts";
import { type Line, linesOf, unquoted, withoutTitle } from "../../input/lines.ts";
import { plainText, plural } from "../../input/text.ts";
import type { Level } from "../rules/level.ts";
import { checkLevel } from "./check-level.ts";
import { parseLevelLine } from "./level-line.ts";

/** The text of one level, and the line on which it begins. */
interface Source extends Line {
  parse: (text: string) => Level;
}

/** After so many bad levels in a row, it is some other kind of file. */
const MOST_BAD = 1000;

/**
 * The levels of a file in either format, one at a time. A bad level gives a complaint that names its line, and does
 * not stop the rest. `check` can refuse more.
 */
export function* levelsIn(text: string, check = (level: Level): Level => level): Generator<Level | InputError> {
  checkSize(text.length, "text");
  const lines = (): Generator<Line> => withoutTitle(linesOf(text), isTitle);
  const [first] = lines();
  const isJson = first && /^\s*[[{]/.test(plainText(first.text));
  let isEmpty = true;
  let bad = 0;
  for (const { number, text: source, parse } of isJson ? jsonObjectsIn(lines()) : levelLinesIn(lines())) {
    const entry = attempt(() => within(`line ${number}`, () => check(parse(source))));
    yield entry;
    isEmpty = false;
    bad = entry instanceof InputError ? bad + 1 : 0;
    if (bad === MOST_BAD) return yield new InputError(`stopped after ${plural(bad, "bad level")} in a row`);
  }
  if (isEmpty) yield new InputError("there is no level in it");
}

/** All the levels of a file. It throws at the first bad one. */
export function parseLevels(text: string): Level[] {
  return Array.from(levelsIn(text), (entry) => {
    if (entry instanceof InputError) throw entry;
    return entry;
  });
}

/** Only a line that could not be a mistyped level passes as a title. Its start is enough to tell. */
function isTitle(line: string): boolean {
  const text = plainText(line.trim().slice(0, 200)).trim();
  const opensJson = /^\[\s*($|[{\]])/.test(text) || text.includes("{");
  return !opensJson && !/\d\S* +['"]/.test(text) && !/^(\S+ +)?-?\d+ +-?\d/.test(text);
}

function* levelLinesIn(lines: Iterable<Line>): Generator<Source> {
  for (const line of lines) yield { ...line, parse: parseLevelLine };
}

const parseJsonLevel = (text: string): Level => checkLevel(parseJson(text));

function cutOff(number: number, what: string, closer: string): Source {
  function parse(): never {
    throw new InputError(`${what} is cut off: a ${closer} is missing`);
  }
  return { number, text: "", parse };
}

/** Cuts out the outermost objects, so that one level, an array and one level per line are all the same case. */
function* jsonObjectsIn(lines: Iterable<Line>): Generator<Source> {
  let open: { number: number; pieces: string[] } | undefined;
  let depth = 0;
  let openLists = 0;
  let previous: Line = { number: 0, text: "" };
  for (const line of lines) {
    const { number, text } = line;
    if (open && text.startsWith("{") && !/[:[]$/.test(previous.text)) {
      yield cutOff(open.number, "this level", "}");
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
        yield {
          number: open.number,
          text: [...open.pieces, text.slice(start, at + 1)].join("\n"),
          parse: parseJsonLevel,
        };
        open = undefined;
      }
    }
    if (open) open.pieces.push(text.slice(start));
    else if (stray !== undefined) yield { number, text: text.slice(stray), parse: parseLevelLine };
    previous = line;
  }
  if (open) yield cutOff(open.number, "this level", "}");
  else if (openLists > 0) yield cutOff(previous.number, "the list of levels", "]");
}
