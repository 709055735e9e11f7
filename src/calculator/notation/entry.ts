/** What reading a level file gives: levels, complaints in the place of bad ones, and warnings beside them. */

import { attempt, type InputError, within } from "../../input/input-error.ts";
import { type Message, message } from "../../input/message.ts";
import type { FileLevel } from "./doubt.ts";

export type FileEntry = FileLevel | InputError;

/** Says that something was left out, although the level could be read. */
export type Warn = (warning: Message, where?: Message) => void;

/** Reads one level, and puts its place in front of its complaint and its warnings. */
export function entryAt(where: Message, warn: Warn, read: (warn: Warn) => FileLevel): FileEntry {
  return attempt(() => within(where, () => read((warning) => warn(warning, where))));
}

const MOST_OF_A_KIND = 10;

/** Passes on each warning once, with the first place that it was met in, and only the first few of a kind. */
export function withoutRepeats(onWarning: (warning: Message) => void): Warn {
  const said = new Map<string, Set<string>>();
  return (warning, where) => {
    const alike = said.get(warning.code) ?? new Set();
    if (alike.size > MOST_OF_A_KIND) return;
    const values = JSON.stringify(warning.values);
    if (alike.has(values)) return;
    said.set(warning.code, alike.add(values));
    const complaint = alike.size > MOST_OF_A_KIND ? message("warning.more", { warning }) : warning;
    onWarning(where ? message("input.within", { where, complaint }) : complaint);
  };
}
