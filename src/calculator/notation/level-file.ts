import { attempt, InputError, within } from "../../input/input-error.ts";
import { parseJson, withoutComment } from "../../input/json.ts";
import { checkSize } from "../../input/limits.ts";
import { plainText } from "../../input/text.ts";
import type { Level } from "../rules/level.ts";
import { checkLevel } from "./check-level.ts";
import { parseLevelLine } from "./level-line.ts";

interface Line {
  number: number;
  text: string;
}

/** The text of one level, and the line on which it begins. */
interface Source extends Line {
  parse: (text: string) => Level;
}

/**
 * The levels of a file in either format, one at a time. A bad level gives a complaint that names its line, and does
 * not stop the rest. `check` can refuse more.
 */
export function* levelsIn(text: string, check = (level: Level): Level => level): Generator<Level | InputError> {
  checkSize(text.length, "text");
  let isEmpty = true;
  for (const { number, text: source, parse } of sourcesIn(linesOf(text))) {
    isEmpty = false;
    yield attempt(() => within(`line ${number}`, () => check(parse(source))));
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

function linesOf(text: string): Line[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: withoutComment(line).trimEnd() }))
    .filter((line) => /[^\s,;]/.test(line.text) || line.text.trim() === ",");
  return lines.length > 1 && isTitle(lines[0].text) ? lines.slice(1) : lines;
}

/** Only a line that could not be a mistyped level passes as a title. */
function isTitle(line: string): boolean {
  const text = plainText(line).trim();
  const opensJson = /^\[\s*($|[{\]])/.test(text) || text.includes("{");
  return !opensJson && !/\d\S* +['"]/.test(text) && !/^\S+ +-?\d+ +-?\d/.test(text);
}

function* sourcesIn(lines: Line[]): Generator<Source> {
  if (/^\s*[[{]/.test(plainText(lines[0]?.text ?? ""))) yield* jsonObjectsIn(lines);
  else for (const line of lines) yield { ...line, parse: parseLevelLine };
}

const parseJsonLevel = (text: string): Level => checkLevel(parseJson(text));

function refusal(number: number, message: string): Source {
  return {
    number,
    text: "",
    parse: () => {
      throw new InputError(message);
    },
  };
}

/** Cuts out the outermost objects, so that one level, an array and one level per line are all the same case. */
function* jsonObjectsIn(lines: Line[]): Generator<Source> {
  let open: Source | undefined;
  let depth = 0;
  let openLists = 0;
  for (const [index, { number, text }] of lines.entries()) {
    if (open && text.startsWith("{") && !/[:[]$/.test(lines[index - 1].text)) {
      yield refusal(open.number, "this level is cut off: a } is missing");
      open = undefined;
    }
    let stray = "";
    for (const [token] of text.matchAll(/"(?:[^"\\]|\\.){0,999}"|[^"{}[\]]+|./gs)) {
      if (!open && token === "{") [open, depth] = [{ number, text: "", parse: parseJsonLevel }, 0];
      if (open) {
        open.text += token;
        if (token === "{") depth++;
        if (token === "}" && --depth === 0) {
          yield open;
          open = undefined;
        }
      } else if (token === "[" || token === "]") openLists += token === "[" ? 1 : -1;
      else stray += token;
    }
    if (open) open.text += "\n";
    else if (/[^\s,]/.test(stray)) yield { number, text: stray, parse: parseLevelLine };
  }
  if (open) yield refusal(open.number, "this level is cut off: a } is missing");
  else if (openLists > 0)
    yield refusal(lines[lines.length - 1].number, "the list of levels is cut off: a ] is missing");
}
