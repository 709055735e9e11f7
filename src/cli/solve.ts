import { basename, resolve } from "node:path";
import { type Command, Option } from "commander";
import { requireGoal } from "../calculator/notation/check-level.ts";
import { reportSequence } from "../calculator/report.ts";
import type { Level } from "../calculator/rules/level.ts";
import { type AllSolutions, allSolutions } from "../calculator/solver/all-solutions.ts";
import type { Budget } from "../calculator/solver/budget.ts";
import { nearMisses } from "../calculator/solver/near-miss.ts";
import { rulesOf, type Solution, solve } from "../calculator/solver/solve.ts";
import { makeWalkthrough, WALKTHROUGH_FORMATS } from "../calculator/walkthrough.ts";
import { LOOKS } from "../vision/looks.ts";
import { doubtsIn } from "../vision/report.ts";
import {
  chapterOf,
  describeCount,
  describeLevel,
  describeNearMiss,
  describePress,
  describeSolution,
} from "../words/levels.ts";
import { sentence, t } from "../words/say.ts";
import { describeDoubts, describeFileDoubts, describeReading } from "./describe-reading.ts";
import { eachLevel, type FoundLevel } from "./inputs.ts";
import { isLevelArgument } from "./level-argument.ts";
import { jsonOption, outputOption, wholeOption } from "./options.ts";
import { newBudget, Output, type OutputOptions, raiseStatus, STATUS, warn } from "./output.ts";
import { describeHints, firstHints, withWorking } from "./teaching.ts";

interface Options extends OutputOptions {
  all?: boolean;
  limit: number;
  explain?: boolean;
  hints?: number;
}

export function addCommand(program: Command): void {
  program
    .command("solve")
    .description("show the shortest way to win")
    .argument("<input...>", `pictures, level files, folders, levels such as "0 3 8 '+2, +3'", or - for standard input`)
    .option("--explain", "show the working of each press")
    .addOption(
      wholeOption("--hints <n>", "give the first n hints, and no answer", 0, 1000).conflicts([
        "all",
        "explain",
        "format",
      ]),
    )
    .option("--all", "also count the solutions within the limit of moves, and list the first")
    .addOption(wholeOption("--limit <n>", "how many solutions --all lists", 0, 100_000).default(100))
    .addOption(
      new Option("--format <format>", "write a walkthrough, with its answers folded away")
        .choices(WALKTHROUGH_FORMATS)
        .conflicts(["json", "all"]),
    )
    .addOption(jsonOption())
    .addOption(outputOption())
    .action(async (files: string[], options: Options) => {
      const output = new Output(options);
      await eachLevel(files, output, (found) => answer(found, options, output), {
        check: requireGoal,
        unanswered: { solutions: [] },
      });
      const { chapters } = output;
      if (!options.format || chapters.length === 0) return;
      const isOneFile = files.length === 1 && files[0] !== "-" && !isLevelArgument(files[0]);
      const title = isOneFile ? basename(resolve(files[0])) : "Walkthrough";
      await output.write(makeWalkthrough({ title, language: "en", chapters }, options.format).split("\n"));
    });
}

const STATUS_OF: Record<Solution["status"], number> = {
  solved: STATUS.done,
  none: STATUS.no,
  "gave-up": STATUS.gaveUp,
};

async function answer(
  { level, picture, warnings, doubts }: FoundLevel,
  options: Options,
  output: Output,
): Promise<void> {
  const budget = newBudget();
  const solutions = solve(level, budget);
  const lists = options.all ? listsFor(level, solutions, options.limit, budget) : undefined;
  for (const { status } of solutions) raiseStatus(STATUS_OF[status]);
  if (lists?.includes(undefined)) raiseStatus(STATUS.gaveUp);
  if (options.format) {
    const name = picture ? basename(picture.file) : `No. ${output.chapters.length + 1}`;
    return void output.chapters.push(
      chapterOf(level, solutions, name, picture ? describeDoubts(picture.reading) : (warnings ?? []).map(sentence)),
    );
  }

  const data = {
    level: level.level ?? null,
    ...(picture && { file: picture.file, ...doubtsIn(picture.reading) }),
    ...(doubts && { doubtful: doubts.map(({ field }) => field) }),
    solutions: solutions.map((solution, index) => reportSolution(level, solution, lists?.[index], options)),
    warnings,
  };
  const missed = solutions.filter(({ status }) => status === "none");
  return output.result(data, () => {
    const misses = nearMisses(
      level,
      missed.map(({ goal }) => goal),
      budget,
    );
    return [
      ...(picture
        ? describeReading(picture.file, picture.reading)
        : [describeLevel(level), ...describeFileDoubts(doubts)]),
      ...solutions.flatMap((solution, index) => [
        ...(options.hints === undefined
          ? describeSolution(level, solution, options.explain)
          : describeHints(level, solution, options.hints)),
        ...(solution.status === "none" ? describeNearMiss(misses[missed.indexOf(solution)]) : []),
        ...(lists && solution.status === "solved" ? describeList(lists[index], level) : []),
      ]),
      ...(picture && missed.length > 0 ? [t("answer.pressClr", { key: LOOKS[picture.reading.game].clearLabel })] : []),
    ];
  });
}

function reportSolution(level: Level, solution: Solution, list: AllSolutions | undefined, options: Options): object {
  if (options.hints !== undefined) {
    const { steps: _steps, ...outcome } = solution;
    return { ...outcome, hints: firstHints(level, solution, options.hints) };
  }
  const report = (sequence: Pick<Solution, "steps">): object =>
    reportSequence(options.explain ? withWorking(level, sequence, solution.storeIsFree) : sequence);
  return {
    ...report(solution),
    ...(options.all && { count: list?.count ?? null, all: list?.sequences.map(report) ?? [] }),
  };
}

function listsFor(level: Level, solutions: Solution[], limit: number, budget: Budget): (AllSolutions | undefined)[] {
  const listingBudget = newBudget();
  return solutions.map((solution) => {
    if (solution.status !== "solved") return solution.status === "none" ? { count: "0", sequences: [] } : undefined;
    const list = allSolutions(level, solution.goal, rulesOf(solution), limit, budget, listingBudget);
    if (list && list.sequences.length < Math.min(limit, Number(list.count)))
      warn(`goal ${solution.goal}: the list is too long, and stops after ${list.sequences.length} solutions`);
    return list;
  });
}

function describeList(list: AllSolutions | undefined, level: Level): string[] {
  const lines = list?.sequences.map(
    ({ moves, steps }) => `${String(moves).padStart(3)}: ${steps.map(describePress).join(", ") || "no press"}`,
  );
  return [describeCount(list, level.moves), ...(lines ?? [])];
}
