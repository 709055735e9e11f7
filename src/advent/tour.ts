import { type Calendar, inRows, leadsTo, routesTo } from "./calendar.ts";

export interface Tour {
  status: "unique" | "several" | "stuck" | "gave-up";
  /** The door of each day from day 1, or undefined where the longest orders disagree. It ends where they get stuck. */
  doors: (number | undefined)[];
}

const MOST_STEPS = 3_000_000;

/**
 * Depth-first search with backtracking. Tomorrow's door is an unopened one whose own icons give arrows that lead to
 * it. A door whose arrows are all known can be reached from one place only, so the search branches little; only
 * unknown or repeated icons can make it explode.
 */
export function findTour(calendar: Calendar): Tour {
  const all = calendar.doors.map((_, door) => door);
  const routes = all.map((door) => routesTo(calendar, door));
  const nextDoors = all.map((from) =>
    all.filter((to) => routes[to].some((route) => leadsTo(calendar, from, route, to))),
  );
  const isOpen = all.map(() => false);
  const order: number[] = [];
  let agreed: Tour["doors"] = [];
  let steps = 0;

  function visit(door: number): void {
    if (++steps > MOST_STEPS) return;
    isOpen[door] = true;
    order.push(door);
    if (order.length > agreed.length) agreed = [...order];
    else if (order.length === agreed.length)
      agreed = agreed.map((known, day) => (known === order[day] ? known : undefined));
    for (const next of nextDoors[door]) if (!isOpen[next]) visit(next);
    order.pop();
    isOpen[door] = false;
  }
  visit(calendar.start);

  if (steps > MOST_STEPS) return { status: "gave-up", doors: [calendar.start] };
  if (agreed.length < all.length) return { status: "stuck", doors: agreed };
  return { status: agreed.includes(undefined) ? "several" : "unique", doors: agreed };
}

/** Each door's day, or null if that is after `day` or not certain. */
export function daysUpTo(calendar: Calendar, { doors }: Tour, day: number): (number | null)[] {
  const opened = doors.slice(0, day);
  return calendar.doors.map((_, door) => opened.indexOf(door) + 1 || null);
}

export function gridUpTo(calendar: Calendar, tour: Tour, day: number): (number | null)[][] {
  return inRows(daysUpTo(calendar, tour, day), calendar.columns);
}

export function describeTour({ status, doors }: Tour): string | undefined {
  return {
    unique: undefined,
    several: "Several complete orders fit this calendar. Only the days on which they all agree are shown.",
    stuck: `No complete order fits this calendar: it gets stuck on day ${doors.length}. Check the icons and the decoder.`,
    "gave-up": "Gave up: too many orders are possible. Enter more of the icons and arrows.",
  }[status];
}
