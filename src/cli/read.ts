import { join, parse } from "node:path";
import type { Command } from "commander";
import { readFileBytes } from "../node/reader.ts";
import { reportOf } from "../vision/report.ts";
import { describeReading } from "./describe-reading.ts";
import { makeFolder, readInput } from "./files.ts";
import { eachInput } from "./inputs.ts";
import { jsonOption, outputOption } from "./options.ts";
import { Output, type OutputOptions, raiseStatus, STATUS } from "./output.ts";

export function addCommand(program: Command): void {
  program
    .command("read")
    .description("read the level in screenshots or photos")
    .argument("<picture...>", "picture files, folders of them, or - for standard input")
    .addOption(jsonOption())
    .addOption(outputOption())
    .option(
      "--dump <folder>",
      "also write the outline, each crop as the model sees it, and what was read and measured in it",
    )
    .action((files: string[], options: OutputOptions & { dump?: string }) => {
      const output = new Output(options);
      let count = 0;
      return eachInput(files, "pictures", output, async (file, total) => {
        // Numbered, since two pictures may have one name.
        const own = total > 1 ? `${++count}-${parse(file).name}` : "";
        const folder = options.dump === undefined ? undefined : join(options.dump, own);
        const bytes = await readInput(file, "picture");
        if (folder !== undefined) await makeFolder(folder);
        const reading = await readFileBytes(bytes, folder);
        if (reading.kind !== "level") raiseStatus(STATUS.no);
        await output.result({ file, ...reportOf(reading) }, () => describeReading(file, reading));
      });
    });
}
