import * as v from "valibot";
import type { Calendar } from "../../advent/calendar.ts";
import { checkCalendar } from "../../advent/calendar-file.ts";
import type { Kind } from "./kind.ts";

/** Kept in the format of its file. */
export const CALENDAR_RECORD: Kind<Calendar> = {
  name: "calendar",
  schema: v.pipe(v.unknown(), v.transform(checkCalendar)),
};
