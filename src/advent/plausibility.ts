/** How much an order looks like the work of a calendar's maker. This only ranks suspects, and never picks a door. */
import { after, type Calendar, routesBetween, type Spot, spotOf } from "./calendar.ts";
import type { Tour } from "./tour.ts";

/** What is left of it for each day whose arrows leave the doors on their way. None of 2020's do. */
const DETOUR = 0.05;

export function plausibilityOf(calendar: Calendar, order: Tour["doors"]): number {
  const { columns, doors } = calendar;
  const isInside = ({ row, column }: Spot): boolean =>
    row >= 0 && row < doors.length / columns && column >= 0 && column < columns;
  const detours = order.filter((to, day) => {
    const from = order[day - 1];
    if (from === undefined || to === undefined) return false;
    return !routesBetween(calendar, from, to).some(([first, second]) => {
      const spot = after(spotOf(calendar, from), first);
      return isInside(spot) && isInside(after(spot, second));
    });
  });
  return DETOUR ** detours.length;
}
