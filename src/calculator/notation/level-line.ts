import { InputError } from "../../input/input-error.ts";
import { checkEntrySize } from "../../input/limits.ts";
import { plainText, quote } from "../../input/text.ts";
import type { Level } from "../rules/level.ts";
import { checkLevel } from "./check-level.ts";
import { splitKeys } from "./fields.ts";

const SHAPE = `A level is its start, moves and goal, then its keys in quotes: 0 3 8 '+2, +3'`;

/** Reads `3002 6 3507 '7, 3=>5, Inv10, Shift >' -p 5 1`: start, moves, goal, keys, and the portal's entry and exit. */
export function parseLevelLine(line: string): Level {
  checkEntrySize(line);
  const [before, keys, after, ...more] = plainText(line).split(/['"`´]/);
  if (keys === undefined) throw new InputError(`${quote(line.trim())} has no keys in quotes. ${SHAPE}`);
  if (after === undefined) throw new InputError("the quote around the keys is never closed");
  if (more.length > 0) throw new InputError(`all the keys go in one pair of quotes. ${SHAPE}`);

  const words = `${before} ${after}`.split(" ").filter((word) => word !== "");
  const flag = words.findIndex((word) => /^--?p(ortals?)?$/i.test(word));
  const [, entry, exit] = flag < 0 ? [] : words.splice(flag, 3);
  if (words.length < 3) throw new InputError(`the start, the moves or the goal is missing. ${SHAPE}`);
  if (words.length > 3) throw new InputError(`${quote(words[3])} is one word too many. ${SHAPE}`);

  const [start, moves, goal] = words;
  return checkLevel({
    start,
    moves,
    goals: [goal],
    buttons: splitKeys(keys),
    portal: flag < 0 ? undefined : { entry, exit },
  });
}
