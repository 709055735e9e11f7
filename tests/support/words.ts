import MessageFormat from "@messageformat/core";
import { readCatalogues } from "../../scripts/build/words.ts";

const CATALOGUES = readCatalogues();

/** The app's `t`, for one language. */
export function wordsIn(tag) {
  const format = new MessageFormat(tag);
  return (code, values = {}) => format.compile(CATALOGUES[tag][code])(values);
}
