/** The player's own advent calendars, and how far they have got in each. */
import * as v from "valibot";
import type { Calendar } from "../advent/calendar.ts";
import { calendarData, checkCalendar } from "../advent/calendar-file.ts";
import { type Kind, newId } from "./kind.ts";
import type { Store } from "./store.ts";

export interface CalendarRecord {
  calendar: Calendar;
  /** In milliseconds since 1970. */
  changedAt: number;
}

/** One that has only been renamed is the same calendar. */
function areSame(one: CalendarRecord, other: CalendarRecord): boolean {
  const textOf = ({ calendar }: CalendarRecord): string => JSON.stringify(calendarData({ ...calendar, name: "" }));
  return textOf(one) === textOf(other);
}

/** Kept in the format of its file, with the time beside its fields. */
export const CALENDAR_RECORD: Kind<CalendarRecord> = {
  name: "calendar",
  version: 2,
  schema: v.pipe(
    v.looseObject({ changedAt: v.number() }),
    v.transform(({ changedAt, ...file }) => ({ calendar: checkCalendar(file), changedAt })),
  ),
  dataOf: ({ calendar, changedAt }) => ({ ...calendarData(calendar), changedAt }),
  merge: (own, other) => (other.changedAt > own.changedAt ? other : own),
  wayBack: (copy, merged) => (areSame(copy, merged) ? undefined : { beside: copy }),
};

/** By the id of its calendar, which may be the built-in one. */
export const DAY_RECORD: Kind<number> = {
  name: "day",
  version: 1,
  schema: v.pipe(v.number(), v.integer()),
  merge: Math.max,
};

/** Merges each with the same calendar, or with its own earlier or later form, and the days with theirs. */
export function addCalendars(
  store: Store,
  calendars: ReadonlyMap<string, CalendarRecord>,
  days: ReadonlyMap<string, number>,
): { id: string; isNew: boolean }[] {
  const own = [...store.loadAll(CALENDAR_RECORD)];
  const twins = new Map(
    [...calendars].map(([id, record]) => [id, own.find(([, other]) => areSame(record, other))?.[0]]),
  );
  const taken = new Set(twins.values());
  const ids = new Map([...twins].map(([id, twin]) => [id, twin ?? (taken.has(id) ? newId() : id)]));
  const added = Array.from(calendars, ([from, record]) => {
    const id = ids.get(from) as string;
    store.join(CALENDAR_RECORD, id, record);
    return { id, isNew: own.every(([other]) => other !== id) };
  });
  for (const [id, day] of days) store.join(DAY_RECORD, ids.get(id) ?? id, day);
  return added;
}
