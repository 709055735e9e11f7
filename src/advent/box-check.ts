/**
 * No search can rule out several slips at once, but the box can. A door's own icons and their arrows say which door comes
 * before it. So if those are as on the box, and yesterday's door is right, today's is right, whatever else has slipped.
 */
import { arrowsAt, arrowsOn, type Calendar, routesBetween, spotOf } from "./calendar.ts";
import { type Confirmable, isConfirmed } from "./confirmations.ts";
import type { Tour } from "./tour.ts";

/** What the player has to compare with their box before the door of a day is named. */
export interface BoxCheck {
  day: number;
  door: number;
  entries: Confirmable[];
}

/** Its icons, and their arrows on the decoder, as far as they have been entered. */
function entriesOf(calendar: Calendar, door: number): Confirmable[] {
  return calendar.doors[door].flatMap((icon, stripe) => {
    if (icon === null) return [];
    const arrow = { stripe, icon };
    return [{ ...spotOf(calendar, door), stripe }, ...(arrowsAt(calendar, arrow).length > 0 ? [arrow] : [])];
  });
}

/** The first that is still to be made. Every day before its own is certain. */
export function nextBoxCheck(calendar: Calendar, { doors }: Tour): BoxCheck | undefined {
  if (!isConfirmed(calendar, "start")) return { day: 1, door: calendar.start, entries: ["start"] };
  for (const [index, found] of doors.entries()) {
    if (index === 0 || found === undefined) continue;
    const before = doors[index - 1];
    const hasNoGap = arrowsOn(calendar, found).every(({ length }) => length === 1);
    const speaksForItself = before !== undefined && hasNoGap && routesBetween(calendar, before, found).length > 0;
    // Any other door is found by ruling out the rest, so it rests on all of them.
    for (const door of speaksForItself ? [found] : calendar.doors.keys()) {
      const entries = entriesOf(calendar, door);
      if (!entries.every((entry) => isConfirmed(calendar, entry))) return { day: index + 1, door, entries };
    }
  }
  return undefined;
}
