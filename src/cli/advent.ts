import type { Command } from "commander";
import type { Calendar } from "../advent/calendar.ts";
import { parseCalendar } from "../advent/calendar-file.ts";
import { EXIT_2020 } from "../advent/exit-2020.ts";
import { codeOfDay, mendedTour } from "../advent/suspects.ts";
import { gridUpTo, type Tour } from "../advent/tour.ts";
import { decodeText } from "../input/decode.ts";
import { parseWhole } from "../input/numbers.ts";
import { describeSuspect, describeTour } from "../words/puzzles.ts";
import { t } from "../words/say.ts";
import { readInput } from "./files.ts";
import { jsonOption } from "./options.ts";
import { Output, type OutputOptions, raiseStatus, STATUS } from "./output.ts";

interface Options extends OutputOptions {
  day: string;
  calendar?: string;
  code?: boolean;
}

const STATUS_OF: Record<Tour["status"], number> = {
  unique: STATUS.done,
  several: STATUS.done,
  stuck: STATUS.no,
  "gave-up": STATUS.gaveUp,
};

export function addCommand(program: Command): void {
  program
    .command("advent")
    .description("show the doors of an EXIT advent calendar, up to a day")
    .option("--day <n>", "the last day to show", "1")
    .option("--calendar <file>", "a calendar of your own, in place of 2020's")
    .option("--code", "also give that day's code, if the calendar has the icons' digits")
    .addOption(jsonOption())
    .addHelpText("after", `\nBuilt in: ${EXIT_2020.provenance}`)
    .action((options: Options) => {
      const output = new Output(options);
      const file = options.calendar;
      return output.guard(file ?? null, async () =>
        show(file ? parseCalendar(decodeText(await readInput(file, "text"))) : EXIT_2020, options, output),
      );
    });
}

function show(calendar: Calendar, options: Options, output: Output): Promise<void> {
  const day = parseWhole(options.day, "--day", 1, calendar.doors.length);
  const tour = mendedTour(calendar);
  raiseStatus(STATUS_OF[tour.status]);
  const grid = gridUpTo(calendar, tour, day);
  const next = tour.doors[day];
  const code = options.code ? (codeOfDay(calendar, tour, day) ?? null) : undefined;
  const data = {
    grid,
    status: tour.status,
    stuckOn: tour.stuckOn,
    suspects: tour.suspects,
    doubtsStart: tour.doubtsStart || undefined,
    code,
  };
  const noCode = next === undefined ? "no next door is known" : "the next door's icons or their digits are not certain";
  return output.result(data, () =>
    [
      ...grid.map((row) => row.map((number) => String(number ?? "??").padStart(2)).join(" ")),
      describeTour(tour),
      ...tour.suspects.map((suspect) => `Check: ${describeSuspect(calendar, suspect)}`),
      tour.doubtsStart ? `Check: ${t("tour.suspectStart")}` : undefined,
      code === null ? `No code for day ${day}: ${noCode}.` : code && `The code of day ${day} is ${code}.`,
    ].filter((line) => line !== undefined),
  );
}
