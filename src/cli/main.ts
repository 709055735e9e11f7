#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { messageOf } from "../input/input-error.ts";
import { printable } from "../input/text.ts";
import { isOutOfMemory } from "../node/memory.ts";
import { explained, speakEnglish } from "../words/english.ts";
import { shieldedFromOptions } from "./level-argument.ts";
import { clearProgress, raiseStatus, STATUS, warn } from "./output.ts";

const COMMANDS = new Map<string, () => Promise<{ addCommand: (program: Command) => void }>>([
  ["solve", () => import("./solve.ts")],
  ["read", () => import("./read.ts")],
  ["explore", () => import("./explore.ts")],
  ["24", () => import("./twenty-four.ts")],
  ["advent", () => import("./advent.ts")],
  ["serve", () => import("./serve.ts")],
]);

const OUT_OF_MEMORY =
  "out of memory. If ulimit -v is set, raise it: the OCR reserves about 12 GB of address space, and uses little of it";

const { version, description } = createRequire(import.meta.url)("calcsnap/package.json");

speakEnglish();

const program = new Command("calcsnap")
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
  .addHelpText(
    "after",
    "\nExit status: 0 done; 1 no solution, no level or a wrong answer; 2 bad input or usage; 3 gave up.",
  );
// Loading the others would take a tenth of a picture's time.
const named = COMMANDS.get(process.argv[2]);
for (const load of named ? [named] : COMMANDS.values()) (await load()).addCommand(program);

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(`cannot write the results: ${error.message}`);
  process.exit(error.code === "EPIPE" ? undefined : STATUS.badInput);
});

try {
  // The calendar's first solver spelled its flag with one dash.
  const words = process.argv.map((word) => word.replace(/^-day\b/, "--day"));
  await program.parseAsync(["solve", "explore"].includes(words[2]) ? words.map(shieldedFromOptions) : words);
} catch (error) {
  if (!(error instanceof CommanderError)) warn(isOutOfMemory(error) ? OUT_OF_MEMORY : messageOf(explained(error)));
  if (!(error instanceof CommanderError) || error.exitCode !== 0) raiseStatus(STATUS.badInput);
}
clearProgress();
