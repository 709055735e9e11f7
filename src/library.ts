/** The package's entry. Whatever is exported here is public, and keeps working in later releases. */

import { Exploration, type Reach } from "./calculator/explorer/exploration.ts";
import { checkLevel, requireGoal } from "./calculator/notation/check-level.ts";
import { parseLevels } from "./calculator/notation/level-file.ts";
import { reportSequence, type SolutionReport } from "./calculator/report.ts";
import type { Level } from "./calculator/rules/level.ts";
import { solve as solveLevel } from "./calculator/solver/solve.ts";
import { InputError } from "./input/input-error.ts";
import { type Report, reportOf } from "./vision/report.ts";
import { explained, speakEnglish } from "./words/english.ts";
import { say } from "./words/say.ts";

export type { Level, Reach, Report as Reading, SolutionReport as Solution };
export { InputError };

speakEnglish();

function inEnglish<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(error);
  }
}

/**
 * The levels in the text of a level file. Throws an `InputError` that names the first bad line. `onWarning` is told
 * what was left out, or may have been meant otherwise.
 */
export function parse(text: string, options: { onWarning?: (warning: string) => void } = {}): Level[] {
  return inEnglish(() => {
    if (typeof text !== "string")
      throw new InputError("input.verbatim", { text: "parse takes the text of a level file" });
    return parseLevels(text, (warning) => options?.onWarning?.(say(warning)));
  });
}

/** A shortest solution for each goal. Throws an `InputError` if the level is not valid. */
export function solve(level: Level): SolutionReport[] {
  return inEnglish(() => solveLevel(requireGoal(checkLevel(level))).map(reportSequence));
}

/** How many numbers a level can reach, under the agreed rules unless `disputed` is set. */
export function explore(level: Omit<Level, "goals">, options: { disputed?: boolean } = {}): Reach {
  return inEnglish(() => new Exploration(checkLevel(level), options.disputed).reach);
}

/** Reads the bytes of a picture file, in Node. Rejects with an `InputError` if they are not a picture. */
export async function read(picture: Uint8Array): Promise<Report> {
  if (!ArrayBuffer.isView(picture))
    throw explained(
      new InputError("input.verbatim", { text: "read takes the bytes of a picture file, as a Uint8Array" }),
    );
  const { readFileBytes } = await import("./node/reader.ts");
  try {
    return reportOf(await readFileBytes(picture));
  } catch (error) {
    throw explained(error);
  }
}
