/** A level that is given in place of a file's name, as in `calcsnap solve "0 3 8 '+2, +3'"`. */
import { existsSync } from "node:fs";

/** A file of that name comes first, and a name with an extension is a file even if it is missing. */
export function isLevelArgument(input: string): boolean {
  const hasSeveralNumbers = /\p{Nd}\P{Nd}+\p{Nd}/u.test(input) && /[\s,;]/.test(input);
  return hasSeveralNumbers && !/\.[a-z]\w{1,5}$/i.test(input) && !existsSync(input);
}

/** A level with a negative start would be taken for an option, but not with a space in front. */
export function shieldedFromOptions(word: string): string {
  return /^-\d/.test(word) && isLevelArgument(word) ? ` ${word}` : word;
}
