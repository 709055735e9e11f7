#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { messageOf } from "../input/input-error.ts";
import { printable } from "../input/text.ts";
import { addAdvent } from "./advent.ts";
import { addExplore } from "./explore.ts";
import { clearProgress, raiseStatus, STATUS, warn } from "./output.ts";
import { addRead } from "./read.ts";
import { addServe } from "./serve.ts";
import { addSolve } from "./solve.ts";
import { addTwentyFour } from "./twenty-four.ts";

const { version, description } = createRequire(import.meta.url)("calcsnap/package.json");

const program = new Command("calcsnap")
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.split("\n").map(printable).join("\n")) })
  .addHelpText(
    "after",
    "\nExit status: 0 done; 1 no solution, no level or a wrong answer; 2 bad input or usage; 3 gave up.",
  );
for (const add of [addSolve, addRead, addExplore, addTwentyFour, addAdvent, addServe]) add(program);

// A reader such as `head` may leave early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(`cannot write the results: ${error.message}`);
  process.exit(error.code === "EPIPE" ? undefined : STATUS.badInput);
});

try {
  // The calendar's first solver spelled its flag with one dash.
  await program.parseAsync(process.argv.map((word) => word.replace(/^-day\b/, "--day")));
} catch (error) {
  if (!(error instanceof CommanderError)) warn(messageOf(error));
  if (!(error instanceof CommanderError) || error.exitCode !== 0) raiseStatus(STATUS.badInput);
}
clearProgress();
