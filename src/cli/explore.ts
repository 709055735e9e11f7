import { type Command, Option } from "commander";
import { makeDot } from "../calculator/explorer/dot.ts";
import { Exploration } from "../calculator/explorer/exploration.ts";
import { graphOf } from "../calculator/explorer/graph.ts";
import { doubtsIn } from "../vision/report.ts";
import { describeLevel, describeReach, graphWords } from "../words/levels.ts";
import { t } from "../words/say.ts";
import { describeDoubts, describeFileDoubts, describeReading } from "./describe-reading.ts";
import { eachLevel, type FoundLevel } from "./inputs.ts";
import { jsonOption, outputOption, wholeOption } from "./options.ts";
import { newBudget, Output, type OutputOptions, raiseStatus, STATUS, warn } from "./output.ts";

interface Options extends OutputOptions {
  disputed?: boolean;
  list?: boolean;
  limit: number;
}

export function addCommand(program: Command): void {
  program
    .command("explore")
    .description("count every number that a level can reach")
    .argument("<input>", `a picture, a level file, a level such as "0 3 8 '+2, +3'", or - for standard input`)
    .option("--disputed", "also follow the disputed rules")
    .option("--list", "list the numbers, by the moves that they take")
    .addOption(new Option("--dot", "print the graph for Graphviz").conflicts(["json", "list"]))
    .addOption(wholeOption("--limit <n>", "how many numbers --dot draws", 1, 100_000).default(200))
    .addOption(jsonOption())
    .addOption(outputOption())
    .action((file: string, options: Options) => {
      const output = new Output(options);
      return eachLevel([file], output, (found) => explore(found, options, output));
    });
}

function explore({ level, picture, warnings, doubts }: FoundLevel, options: Options, output: Output): Promise<void> {
  const budget = newBudget();
  const exploration = new Exploration(level, options.disputed, budget);
  const { reach } = exploration;
  if (reach.gaveUp) raiseStatus(STATUS.gaveUp);
  if (options.dot) {
    if (picture && describeDoubts(picture.reading).length > 0)
      describeReading(picture.file, picture.reading).forEach(warn);
    const graph = graphOf(level, exploration, options.limit, budget);
    return output.write(makeDot(graph, graphWords(graph.extent)).split("\n"));
  }

  const numbers = options.list ? reach.byMoves.map((_, moves) => [...exploration.numbersAt(moves)]) : undefined;
  const source = picture
    ? { file: picture.file, ...doubtsIn(picture.reading) }
    : doubts && { doubtful: doubts.map(({ field }) => field) };
  return output.result({ level: level.level ?? null, ...source, ...reach, numbers, warnings }, () => [
    ...(picture
      ? describeReading(picture.file, picture.reading)
      : [describeLevel(level), ...describeFileDoubts(doubts)]),
    describeReach(reach, level.moves),
    ...reach.byMoves.map(
      (count, moves) =>
        `${t("level.moves", { moves }).padStart(9)}: ${numbers?.[moves].join(" ") ?? count.toLocaleString("en")}`,
    ),
  ]);
}
