import type { Command } from "commander";
import { reportOf } from "../vision/report.ts";
import { describeReading } from "./describe-reading.ts";
import { readInput } from "./files.ts";
import { eachInput } from "./inputs.ts";
import { jsonOption, outputOption } from "./options.ts";
import { Output, type OutputOptions, raiseStatus, STATUS } from "./output.ts";

export function addRead(program: Command): void {
  program
    .command("read")
    .description("read the level in screenshots or photos")
    .argument("<picture...>", "picture files, or - for standard input")
    .addOption(jsonOption())
    .addOption(outputOption())
    .action((files: string[], options: OutputOptions) => {
      const output = new Output(options, files);
      return eachInput(files, output, async (file, read) => {
        const reading = await read(await readInput(file, "picture"));
        if (reading.kind !== "level") raiseStatus(STATUS.no);
        await output.result({ file, ...reportOf(reading) }, () => describeReading(file, reading));
      });
    });
}
