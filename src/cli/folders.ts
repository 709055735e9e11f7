import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { isPictureName, isTextName } from "../input/file-names.ts";
import { InputError } from "../input/input-error.ts";
import { quote } from "../input/text.ts";
import { readInput } from "./files.ts";
import { type Output, warnAbout } from "./output.ts";
import { refusal } from "./refusal.ts";

export type Wanted = "pictures" | "pictures and level files";

const NAMES_SHOWN = 10;

/** What an input stands for: itself, or a folder's files in the order of their names. It says which it skips. */
export async function filesIn(input: string, wanted: Wanted, output: Output): Promise<string[]> {
  const entries = input === "-" ? undefined : await readdir(input, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [input];
  const { compare } = new Intl.Collator("en", { numeric: true });
  const listed = entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((one, other) => compare(one.name, other.name));
  const hasPictures = listed.some((entry) => !entry.isDirectory() && isPictureName(entry.name));
  const files: string[] = [];
  const skipped: string[] = [];
  for (const entry of listed) {
    const file = join(input, entry.name);
    const mayHoldLevels = wanted !== "pictures" && isTextName(entry.name);
    // Text beside pictures is often notes or the last run's answers, and a Markdown file nearly always is.
    const mustProve = hasPictures || /\.md$/i.test(file);
    const isTaken =
      !entry.isDirectory() && (isPictureName(file) || (mayHoldLevels && (!mustProve || (await holdsLevel(file)))));
    if (isTaken) files.push(file);
    else if (!output.writesTo(file)) skipped.push(entry.name);
  }
  if (skipped.length > 0) warnAbout(input, describeSkipped(skipped, wanted));
  if (files.length === 0)
    throw refusal(`this folder has no picture${wanted === "pictures" ? "" : " and no level file"}`);
  return files;
}

async function holdsLevel(file: string): Promise<boolean> {
  const { levelsIn } = await import("../calculator/notation/level-file.ts");
  const { decodeText } = await import("../input/decode.ts");
  try {
    for (const entry of levelsIn(decodeText(await readInput(file, "text"))))
      if (!(entry instanceof InputError)) return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return false;
}

function describeSkipped(names: readonly string[], wanted: Wanted): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  const shown = names.slice(0, NAMES_SHOWN).map(quote).join(", ");
  return `skipped ${shown}${more}: only ${wanted} are taken from a folder. Name one by itself to have it tried`;
}
