import { InputError, within } from "../input/input-error.ts";
import { isGiven, listOf, parseJson, recordOf } from "../input/json.ts";
import { checkEntrySize } from "../input/limits.ts";
import { linesOf, withoutTitle } from "../input/lines.ts";
import { message } from "../input/message.ts";
import { parseWhole } from "../input/numbers.ts";
import { plainText, quote } from "../input/text.ts";
import {
  ALL_ARROWS,
  ARROWS,
  type Arrow,
  type Calendar,
  type Door,
  inRows,
  type Mark,
  STRIPES,
  type Stripe,
  spotOf,
} from "./calendar.ts";

const VERSION = 1;
const LONGEST_SIDE = 10;
export const MOST_ICONS = 40;

export function parseCalendar(text: string): Calendar {
  checkEntrySize(text);
  const lines = withoutTitle(linesOf(text), (line) => !/[{[]/.test(plainText(line)));
  return checkCalendar(parseJson(Array.from(lines, (line) => line.text).join("\n")));
}

/** The plain data of a calendar's file. */
export function calendarData(calendar: Calendar): object {
  const { name, provenance, basedOn, columns, doors, confirmed } = calendar;
  return {
    version: VERSION,
    name,
    provenance,
    basedOn,
    rows: doors.length / columns,
    columns,
    start: spotOf(calendar, calendar.start),
    stripes: calendar.stripes.map(({ colour, marks }) => ({
      colour,
      arrowForIcon: Object.fromEntries(
        marks.map(({ icon, arrows }) => [icon, arrows.length === 1 ? arrows[0] : arrows]),
      ),
      digitForIcon: Object.fromEntries(
        marks.flatMap(({ icon, digit }) => (digit === undefined ? [] : [[icon, digit]])),
      ),
    })),
    doors: inRows(doors, columns),
    confirmed,
  };
}

/** Unknown fields are ignored. */
export function checkCalendar(data: unknown): Calendar {
  const fields = recordOf(data, message("name.calendar"));
  if (parseWhole(fields.version ?? VERSION, '"version"', 1, 999) > VERSION) {
    throw new InputError("calendar.newer");
  }
  if (fields.wrap) throw new InputError("calendar.wraps");
  const stripes = sized(listOf(fields.stripes, "stripes"), STRIPES, "stripes").map((stripe, at) =>
    within(message("where.stripe", { number: at + 1 }), () => stripeOf(stripe)),
  );
  const grid = listOf(fields.doors, "doors");
  const rows = parseWhole(fields.rows ?? grid.length, message("name.rows"), 1, LONGEST_SIDE);
  const columns = parseWhole(
    fields.columns ?? listOf(grid[0], "doors").length,
    message("name.columns"),
    1,
    LONGEST_SIDE,
  );
  const doors = sized(grid, rows, "rows").flatMap((row, y) =>
    within(message("where.row", { number: y + 1 }), () =>
      sized(listOf(row, "doors"), columns, "doors").map((door, x) =>
        within(message("where.door", { number: x + 1 }), () => doorOf(door, stripes)),
      ),
    ),
  );
  const start = recordOf(fields.start, '"start"');
  return {
    name: typeof fields.name === "string" && plainText(fields.name).trim() !== "" ? fields.name : "EXIT",
    provenance: typeof fields.provenance === "string" ? fields.provenance : undefined,
    basedOn: typeof fields.basedOn === "string" ? fields.basedOn : undefined,
    columns,
    start:
      parseWhole(start.row, message("name.startRow"), 0, rows - 1) * columns +
      parseWhole(start.column, message("name.startColumn"), 0, columns - 1),
    stripes,
    doors,
    confirmed: Array.isArray(fields.confirmed)
      ? fields.confirmed.filter((entry) => typeof entry === "string")
      : undefined,
  };
}

function sized(
  list: readonly unknown[],
  length: number,
  what: "stripes" | "rows" | "doors" | "icons",
): readonly unknown[] {
  if (list.length !== length) throw new InputError("calendar.wrongCount", { needed: length, what, found: list.length });
  return list;
}

function nameOf(text: unknown): string {
  if (typeof text !== "string" || text.trim() === "") throw new InputError("calendar.notName", { text: quote(text) });
  return plainText(text).trim();
}

export function markNamed(marks: readonly Mark[], name: string): Mark | undefined {
  return marks.find(({ icon }) => icon.toLowerCase() === name.toLowerCase());
}

function stripeOf(data: unknown): Stripe {
  const fields = recordOf(data, message("name.stripe"));
  const entries = Object.entries(recordOf(fields.arrowForIcon, '"arrowForIcon"'));
  if (entries.length > MOST_ICONS)
    throw new InputError("calendar.manyIcons", { count: entries.length, most: MOST_ICONS });
  const marks: Mark[] = [];
  for (const [icon, arrows] of entries) {
    if (markNamed(marks, nameOf(icon))) throw new InputError("calendar.iconTwice", { icon: quote(icon) });
    marks.push({ icon: nameOf(icon), arrows: [...new Set([arrows].flat().filter(isGiven).map(arrowOf))] });
  }
  for (const [icon, given] of Object.entries(recordOf(fields.digitForIcon ?? {}, '"digitForIcon"'))) {
    const mark = markNamed(marks, nameOf(icon));
    const digit = parseWhole(given, message("name.digit", { icon: quote(icon) }), 0, 9);
    if (!mark) throw new InputError("calendar.strayDigit", { icon: quote(icon) });
    if (marks.some((other) => other.digit === digit)) throw new InputError("calendar.digitTwice", { digit });
    mark.digit = digit;
  }
  return { colour: typeof fields.colour === "string" ? fields.colour : "", marks };
}

function arrowOf(text: unknown): Arrow {
  const name = nameOf(text).toUpperCase();
  const arrow = ALL_ARROWS.find((known) => known === name || ARROWS[known].sign === name);
  if (!arrow) throw new InputError("calendar.notArrow", { text: quote(text), arrows: ALL_ARROWS.join(", ") });
  return arrow;
}

function doorOf(data: unknown, stripes: readonly Stripe[]): Door {
  return sized(listOf(data, "door"), STRIPES, "icons").map((icon, at) => {
    if (icon === null) return null;
    const mark = markNamed(stripes[at].marks, nameOf(icon));
    if (!mark) throw new InputError("calendar.strayIcon", { icon: quote(icon), stripe: at + 1 });
    return mark.icon;
  });
}
