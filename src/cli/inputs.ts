import { setFlagsFromString } from "node:v8";
import { checkDraft } from "../calculator/draft.ts";
import { type Doubt, type FileLevel, warningOf, withoutDoubts } from "../calculator/notation/doubt.ts";
import type { Level } from "../calculator/rules/level.ts";
import { InputError } from "../input/input-error.ts";
import type { Message } from "../input/message.ts";
import { readFileBytes } from "../node/reader.ts";
import { isPicture } from "../vision/header.ts";
import type { LevelReading } from "../vision/reading.ts";
import { reportOf } from "../vision/report.ts";
import { say } from "../words/say.ts";
import { describeReading } from "./describe-reading.ts";
import { readInput } from "./files.ts";
import { filesIn, type Wanted } from "./folders.ts";
import { isLevelArgument } from "./level-argument.ts";
import { type Output, raiseStatus, STATUS, showProgress, warnAbout } from "./output.ts";

const FEW_PICTURES = 3;

/** Visits each file in turn, those in folders too. A bad one is reported, and does not stop the others. */
export async function eachInput(
  inputs: readonly string[],
  wanted: Wanted,
  output: Output,
  visit: (file: string, count: number) => Promise<void>,
): Promise<void> {
  let files: string[] = [];
  for (const input of inputs) {
    await output.guard(input, async () => {
      files = files.concat(await filesIn(input, wanted, output));
    });
  }
  output.protect(files);
  // Optimising the OCR's code takes longer than a few pictures do, and the process would wait for it.
  if (files.length <= FEW_PICTURES)
    setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-compilation --wasm-lazy-validation");
  for (const [index, file] of files.entries()) {
    showProgress(`${index + 1} of ${files.length}: ${file}`);
    await output.guard(file, () => visit(file, files.length));
  }
}

export interface FoundLevel {
  level: Level;
  /** What has been said of its file so far, and of its own doubts. */
  warnings?: string[];
  doubts?: Doubt[];
  picture?: { file: string; reading: LevelReading };
}

/**
 * Visits each level in some pictures, level files and arguments. `check` can refuse a level, and `unanswered` joins
 * the JSON of a picture that has none.
 */
export function eachLevel(
  files: readonly string[],
  output: Output,
  visit: (found: FoundLevel) => Promise<void>,
  { check, unanswered }: { check?: (level: Level) => Level; unanswered?: object } = {},
): Promise<void> {
  /** `file` is null for an argument. */
  async function visitText(text: string, file: string | null): Promise<void> {
    const { levelsIn } = await import("../calculator/notation/level-file.ts");
    let done = 0;
    let warnings: string[] | undefined;
    const onDoubt = (warning: Message): void => warnAbout(file, `warning: ${say(warning)}`);
    function onWarning(warning: Message): void {
      warnings = [...(warnings ?? []), say(warning)];
      onDoubt(warning);
    }
    function found(level: FileLevel): FoundLevel {
      const { doubts } = level;
      const own = doubts?.map((doubt) => say(warningOf(doubt)));
      return { level: withoutDoubts(level), doubts, warnings: own ? [...(warnings ?? []), ...own] : warnings };
    }
    for (const entry of levelsIn(text, { check, onWarning, onDoubt })) {
      if (file !== null) showProgress(`${file}: level ${++done}`);
      await (entry instanceof InputError ? output.refuse(file, entry) : visit(found(entry)));
    }
  }
  return eachInput(files, "pictures and level files", output, async (file) => {
    if (isLevelArgument(file)) return output.guard(null, () => visitText(file, null));
    const bytes = await readInput(file);
    if (isPicture(bytes, file)) {
      const reading = await readFileBytes(bytes);
      const level = reading.kind === "level" ? checkDraft(reading.draft).level : undefined;
      if (reading.kind === "level" && level?.goals.length) return visit({ level, picture: { file, reading } });
      raiseStatus(STATUS.no);
      const advice =
        reading.kind === "level" ? ["Too little of it could be read. Take another picture, or type the level in."] : [];
      return output.result({ file, ...reportOf(reading), ...unanswered }, () => [
        ...describeReading(file, reading),
        ...advice,
      ]);
    }
    const { decodeText } = await import("../input/decode.ts");
    return visitText(decodeText(bytes), file);
  });
}
