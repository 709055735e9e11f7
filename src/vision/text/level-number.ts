import type { Box } from "../geometry/shapes.ts";
import { inkOn } from "../pixels/ink.ts";
import type { View } from "../pixels/view.ts";
import { findPrint } from "./print.ts";
import { lineImage } from "./read-print.ts";
import type { Recogniser } from "./recogniser.ts";
import { numberVocabulary } from "./vocabulary.ts";

const LEVEL = numberVocabulary("LEVEL:", 3);

/** It only names the level and decides nothing, so the OCR's word is enough. */
export async function readLevelNumber(
  view: View,
  area: Box,
  shade: "light" | "dark",
  recognise: Recogniser,
): Promise<number | undefined> {
  const print = findPrint(inkOn(view.patch(area, 450), shade));
  const value = print && LEVEL.meaningOf(await recognise(lineImage(print, 24)));
  return value === undefined ? undefined : Number(value);
}
