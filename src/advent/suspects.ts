/**
 * Single-fault diagnosis. One slip in entering a calendar can lead to a wrong door, and an opened door cannot be closed.
 * A slip leaves no complete order, or a wrong one if an unknown icon bridges it or the order is a ring. So every single
 * change is tried, which takes only about a thousand short searches. Only the days on which all that work agree are believed.
 */
import { ALL_ARROWS, type Calendar, codeFor, type Suspect, spotOf } from "./calendar.ts";
import { type Confirmable, isConfirmed } from "./confirmations.ts";
import { withIcon, withMark } from "./edits.ts";
import { plausibilityOf } from "./plausibility.ts";
import { agreed, findTour, type Tour } from "./tour.ts";

export interface MendedTour extends Tour {
  /** The likeliest first. */
  suspects: Suspect[];
  /** Whether another door for day 1 would give another order. */
  doubtsStart?: boolean;
  /** The day on which the longest order gets stuck as the calendar is. */
  stuckOn?: number;
}

const MOST_STEPS = 10_000_000;

/** Each entry, with the calendars that differ from this one in it alone. */
function* changesTo(calendar: Calendar): Generator<[Confirmable, Calendar[]]> {
  const { doors, stripes } = calendar;
  for (const [door, icons] of doors.entries()) {
    for (const [stripe, own] of icons.entries()) {
      const others = own === null ? [] : stripes[stripe].marks.filter(({ icon }) => icon !== own);
      yield [{ ...spotOf(calendar, door), stripe }, others.map(({ icon }) => withIcon(calendar, door, stripe, icon))];
    }
  }
  for (const [stripe, { marks }] of stripes.entries()) {
    for (const mark of marks) {
      const others = ALL_ARROWS.filter((other) => !mark.arrows.includes(other));
      const repairs = mark.arrows.flatMap((wrong) =>
        others.map((arrow) => mark.arrows.map((known) => (known === wrong ? arrow : known))),
      );
      yield [{ stripe, icon: mark.icon }, repairs.map((arrows) => withMark(calendar, stripe, { ...mark, arrows }))];
    }
  }
  yield ["start", doors.flatMap((_, start) => (start === calendar.start ? [] : { ...calendar, start }))];
}

export function mendedTour(calendar: Calendar): MendedTour {
  const tour = findTour(calendar);
  const isStuck = tour.status === "stuck";
  const showsDays = tour.doors.some((door, day) => day > 0 && door !== undefined);
  if (!isStuck && !showsDays) return { ...tour, suspects: [] };

  const onlyDayOne: MendedTour = isStuck
    ? { status: "stuck", stuckOn: tour.doors.length, doors: [calendar.start], suspects: [] }
    : { status: "gave-up", doors: [calendar.start], suspects: [] };
  const budget = { left: MOST_STEPS };
  const likelihoods = new Map<Confirmable, number>();
  let doors = isStuck ? undefined : tour.doors;
  for (const [entry, calendars] of changesTo(calendar)) {
    for (const repaired of isConfirmed(calendar, entry) ? [] : calendars) {
      const { status, doors: order } = findTour(repaired, budget);
      if (status === "gave-up") return onlyDayOne;
      const changesNothing = !isStuck && tour.doors.every((door, day) => door === undefined || door === order[day]);
      if (status === "stuck" || changesNothing) continue;
      // Each entry is as likely to be wrong as any other, and each of its wrong values too.
      const likelihood = plausibilityOf(repaired, order) / calendars.length;
      likelihoods.set(entry, (likelihoods.get(entry) ?? 0) + likelihood);
      doors = agreed(doors ?? order, order);
    }
  }
  if (doors === undefined) return onlyDayOne;
  if (likelihoods.size === 0) return { ...tour, suspects: [] };

  const entries = [...likelihoods].sort(([, one], [, other]) => other - one).map(([entry]) => entry);
  const doubtsStart = likelihoods.has("start");
  return {
    status: isStuck ? "stuck" : "several",
    stuckOn: onlyDayOne.stuckOn,
    // A wrong day 1 can nearly always be "mended" by an icon too, into an order that is wrong throughout.
    doors: doubtsStart ? onlyDayOne.doors : doors,
    suspects: entries.filter((entry) => entry !== "start"),
    doubtsStart,
  };
}

/** Whether a door's icons may be the slip. They must then not be given as a hint, nor as a code. */
export function isSuspect(calendar: Calendar, { suspects }: MendedTour, door: number): boolean {
  const { row, column } = spotOf(calendar, door);
  return suspects.some((suspect) => "row" in suspect && suspect.row === row && suspect.column === column);
}

/** The code that leads on from a day. */
export function codeOfDay(calendar: Calendar, tour: MendedTour, day: number): string | undefined {
  const next = tour.doors[day];
  return next === undefined || isSuspect(calendar, tour, next) ? undefined : codeFor(calendar, next);
}
