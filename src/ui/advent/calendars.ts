/** The built-in calendar, and the player's own. */
import * as v from "valibot";
import type { Calendar } from "../../advent/calendar.ts";
import { calendarData, parseCalendar } from "../../advent/calendar-file.ts";
import { EXIT_2020 } from "../../advent/exit-2020.ts";
import { CALENDAR_RECORD, DAY_RECORD } from "../../storage/calendars.ts";
import { newId } from "../../storage/kind.ts";
import { navigate } from "../router.ts";
import { remembered, store } from "../stores.ts";
import { uniqueName } from "../unique-name.ts";

export const BUILT_IN = "2020";

export const chosenCalendar = remembered("calendar", v.string(), BUILT_IN);

/** The last day that the player has chosen in a calendar. A component that calls it follows it. */
export const dayIn = (id: string): number => store.load(DAY_RECORD, id) ?? 1;

export function chooseDay(id: string, day: number): void {
  store.save(DAY_RECORD, id, day);
}

export const loadCalendar = (id: string): Calendar | undefined => store.load(CALENDAR_RECORD, id)?.calendar;

export function saveCalendar(id: string, calendar: Calendar): void {
  store.save(CALENDAR_RECORD, id, { calendar, changedAt: Date.now() });
}

export function deleteCalendar(id: string): void {
  store.remove(CALENDAR_RECORD, id);
}

/** A backup may have brought a second one of the same name. A component that calls it follows it. */
export function allCalendars(): Map<string, Calendar> {
  const calendars = new Map([[BUILT_IN, EXIT_2020]]);
  for (const [id, { calendar }] of store.loadAll(CALENDAR_RECORD)) {
    const name = uniqueName(
      calendar.name,
      Array.from(calendars.values(), ({ name }) => name),
    );
    calendars.set(id, { ...calendar, name });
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
  if (!known) saveCalendar(id, { ...calendar, name: uniqueName(calendar.name, namesBesides()) });
  chosenCalendar.value = id;
  return id;
}

export function importCalendar(text: string): void {
  addCalendar(parseCalendar(text));
  navigate({ screen: "advent" });
}
