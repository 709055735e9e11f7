import type { Command } from "commander";
import { nextBoxCheck } from "../advent/box-check.ts";
import type { Calendar } from "../advent/calendar.ts";
import { parseCalendar } from "../advent/calendar-file.ts";
import { withConfirmed } from "../advent/confirmations.ts";
import { EXIT_2020 } from "../advent/exit-2020.ts";
import { codeOfDay, type MendedTour, mendedTour } from "../advent/suspects.ts";
import { gridUpTo, type Tour } from "../advent/tour.ts";
import { decodeText } from "../input/decode.ts";
import { parseWhole } from "../input/numbers.ts";
import { describeMark, describeSuspect, describeTour, placeOfDoor } from "../words/puzzles.ts";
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
      ...(options.calendar ? boxChecksUpTo(calendar, tour, day) : []),
      code === null ? `No code for day ${day}: ${noCode}.` : code && `The code of day ${day} is ${code}.`,
    ].filter((line) => line !== undefined),
  );
}

/** The app asks about these before it names a door. A command cannot ask, so it says what the day's door rests on. */
function boxChecksUpTo(calendar: Calendar, tour: MendedTour, day: number): string[] {
  const lines: string[] = [];
  let checked = calendar;
  for (let check = nextBoxCheck(checked, tour); check && check.day <= day; check = nextBoxCheck(checked, tour)) {
    const { row, door } = placeOfDoor(calendar, check.door);
    const marks = calendar.stripes.map((_, stripe) => describeMark(calendar, check.door, stripe)).join("; ");
    lines.push(`  Row ${row}, door ${door} has ${check.day === 1 ? "the 1" : marks}.`);
    checked = check.entries.reduce(withConfirmed, checked);
  }
  const isNamed = tour.doors.slice(1, day).some((door) => door !== undefined);
  return isNamed && lines.length > 0
    ? ["Before you open a door, compare these with your box and its decoder:", ...lines]
    : [];
}
