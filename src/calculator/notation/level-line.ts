import { InputError } from "../../input/input-error.ts";
import { checkEntrySize } from "../../input/limits.ts";
import { message } from "../../input/message.ts";
import { plainText, quote } from "../../input/text.ts";
import type { Level } from "../rules/level.ts";
import { checkLevel } from "./check-level.ts";
import { fieldNamed } from "./field-names.ts";
import { splitKeys } from "./fields.ts";
import { withoutPortalFlag } from "./loose-level.ts";
import { unambiguous } from "./written-numbers.ts";

const SHAPE = message("line.shape");

export const QUOTES = /['"`´]/;

/** What a list puts in front of a level: a name and a colon, "Level 2", "1.", "1)" or a bullet. */
const LABEL =
  /^\s*(?:[*•] +)?(?:[^:'"]{1,60}: *|(\p{L}+)\.? ?#? ?\d+(?:[.)]| -)? +|\(?\d+(?:\.|\)| -) +|\d+\))?(?=-?\d\S* +\d+ +\S+ +\S)/u;

/** A line without its label, and the level's number if the label gives it. A list's own numbers are not the game's. */
export function withoutLabel(line: string): { rest: string; level?: string } {
  const text = plainText(line);
  const [label = "", word] = LABEL.exec(text.slice(0, 200)) ?? [];
  if (word !== undefined && fieldNamed(word) !== "level") return { rest: text };
  return { rest: text.slice(label.length), level: fieldNamed(label) === "level" ? /\d+/.exec(label)?.[0] : undefined };
}

/** Reads `3002 6 3507 '7, 3=>5, Inv10, Shift >' -p 5 1`: start, moves, goal, keys, and the portal's entry and exit. */
export function parseLevelLine(line: string): Level {
  checkEntrySize(line);
  const { rest: text, level } = withoutLabel(line);
  const [before, quoted, after, ...more] = text.split(QUOTES);
  if (quoted !== undefined && after === undefined) throw new InputError("line.openQuote");
  if (more.length > 0) throw new InputError("line.manyQuotes", { shape: SHAPE });

  const { rest, portal } = withoutPortalFlag(`${before} ${after ?? ""}`);
  const [start, moves, goal, ...others] = rest.split(" ").filter((word) => word !== "");
  if (goal === undefined || (quoted === undefined && others.length === 0))
    throw new InputError("line.short", { text: quote(line.trim()), shape: SHAPE });
  if (quoted !== undefined && others.length > 0)
    throw new InputError("line.long", { text: quote(others[0]), shape: SHAPE });
  // In a table, a tab stands between the goal and a key, and never within a number.
  if (/^-?[1-9]\d{0,2} \d{3}$/.test(`${goal} ${others[0]}`) && !line.includes("\t"))
    throw new InputError("line.goalAndKey", { goal, key: others[0] });
  // No level has keys and no moves, so the numbers have slipped by one.
  if (moves === "0" && /^-?\d+$/.test(others[0] ?? "")) throw new InputError("file.numbered");
  return checkLevel({
    level,
    start: unambiguous(start),
    moves: unambiguous(moves),
    goals: [unambiguous(goal)],
    buttons: splitKeys(quoted ?? others.join(" ")),
    portal,
  });
}
