/** The built-in calendar, and the player's own. */
import type { Signal } from "@preact/signals";
import * as v from "valibot";
import type { Calendar } from "../../advent/calendar.ts";
import { calendarData, parseCalendar } from "../../advent/calendar-file.ts";
import { credited } from "../../advent/edits.ts";
import { EXIT_2020 } from "../../advent/exit-2020.ts";
import { navigate } from "../router.ts";
import { CALENDAR_RECORD } from "../storage/calendar-record.ts";
import { NamedRecords, uniqueName } from "../storage/named-records.ts";
import { remembered } from "../storage/remembered.ts";
import { newId } from "../storage/store.ts";

export const BUILT_IN = "2020";

export const chosenCalendar = remembered("calendar", v.string(), BUILT_IN);
export const ownCalendars = new NamedRecords(CALENDAR_RECORD, calendarData);

const days = new Map<string, Signal<number>>();

/** The last day that the player has chosen in a calendar. */
export function chosenDayIn(id: string): Signal<number> {
  const day = days.get(id) ?? remembered(`day.${id}`, v.pipe(v.number(), v.integer()), 1);
  days.set(id, day);
  return day;
}

/** A backup or an older release may have left two of one name, or a changed copy with 2020's credit. */
export function allCalendars(): Map<string, Calendar> {
  const calendars = new Map([[BUILT_IN, EXIT_2020]]);
  for (const [id, calendar] of ownCalendars.all()) {
    const name = uniqueName(
      calendar.name,
      Array.from(calendars.values(), ({ name }) => name),
    );
    calendars.set(id, { ...credited(calendar, EXIT_2020), name });
  }
  return calendars;
}

export function namesBesides(id?: string): string[] {
  return [...allCalendars()].flatMap(([other, { name }]) => (other === id ? [] : name));
}

/** Chooses it, and returns its id. One that is there already, such as a blank one, is not added again. */
export function addCalendar(calendar: Calendar): string {
  const textOf = (one: Calendar): string =>
    JSON.stringify(calendarData({ ...one, name: one.name.replace(/ \(\d+\)$/, "") }));
  const [known] = [...allCalendars()].find(([, other]) => textOf(other) === textOf(calendar)) ?? [];
  const id = known ?? newId();
  if (!known) ownCalendars.put(id, { ...calendar, name: uniqueName(calendar.name, namesBesides()) });
  chosenCalendar.value = id;
  return id;
}

export function importCalendar(text: string): void {
  addCalendar(parseCalendar(text));
  navigate({ screen: "advent" });
}
