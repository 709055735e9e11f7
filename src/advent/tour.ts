import { ARROWS, type Arrow, arrowsOn, type Calendar, inRows, type Spot, spotOf } from "./calendar.ts";

export interface Tour {
  status: "unique" | "several" | "stuck" | "gave-up";
  /** The door of each day from day 1, or undefined where the longest orders disagree. It ends where they get stuck. */
  doors: (number | undefined)[];
}

/** How many more doors a search, or several together, may look at. */
export interface TourBudget {
  left: number;
}

const MOST_STEPS = 3_000_000;

/** How far three arrows can lead together. Most of the 512 routes to an unknown door make the same few moves. */
function movesBy(stripes: readonly Arrow[][]): Spot[] {
  let moves: Spot[] = [{ row: 0, column: 0 }];
  for (const arrows of stripes) {
    const longer = new Map<number, Spot>();
    for (const move of moves) {
      for (const arrow of arrows) {
        const [row, column] = [move.row + ARROWS[arrow].row, move.column + ARROWS[arrow].column];
        longer.set(row * 10 + column, { row, column });
      }
    }
    moves = [...longer.values()];
  }
  return moves;
}

/** The doors that can follow each door: those whose own icons give arrows that lead there. */
function nextDoorsIn(calendar: Calendar, budget: TourBudget): number[][] {
  const { columns, doors } = calendar;
  const next = doors.map(() => new Set<number>());
  for (const to of doors.keys()) {
    const { row, column } = spotOf(calendar, to);
    for (const move of movesBy(arrowsOn(calendar, to))) {
      const from = { row: row - move.row, column: column - move.column };
      if (from.column >= 0 && from.column < columns) next[from.row * columns + from.column]?.add(to);
      budget.left--;
    }
  }
  return next.map((set) => [...set]);
}

/** Where two orders agree. */
export function agreed(one: Tour["doors"], other: Tour["doors"]): Tour["doors"] {
  return one.map((door, day) => (door === other[day] ? door : undefined));
}

/**
 * The order of the doors is a Hamiltonian path, found by depth-first search with backtracking. A door whose arrows are
 * all known can be reached from one place only, so the search branches little; only unknown or repeated icons can make
 * it explode.
 */
export function findTour(calendar: Calendar, budget: TourBudget = { left: MOST_STEPS }): Tour {
  const nextDoors = nextDoorsIn(calendar, budget);
  const isOpen = nextDoors.map(() => false);
  const order: number[] = [];
  let doors: Tour["doors"] = [];

  function visit(door: number): void {
    if (--budget.left < 0) return;
    isOpen[door] = true;
    order.push(door);
    if (order.length > doors.length) doors = [...order];
    else if (order.length === doors.length) doors = agreed(doors, order);
    for (const next of nextDoors[door]) if (!isOpen[next]) visit(next);
    order.pop();
    isOpen[door] = false;
  }
  visit(calendar.start);

  if (budget.left < 0) return { status: "gave-up", doors: [calendar.start] };
  if (doors.length < nextDoors.length) return { status: "stuck", doors };
  return { status: doors.includes(undefined) ? "several" : "unique", doors };
}

/** Each door's day, or null if that is after `day` or not certain. */
export function daysUpTo(calendar: Calendar, { doors }: Tour, day: number): (number | null)[] {
  const opened = doors.slice(0, day);
  return calendar.doors.map((_, door) => opened.indexOf(door) + 1 || null);
}

export function gridUpTo(calendar: Calendar, tour: Tour, day: number): (number | null)[][] {
  return inRows(daysUpTo(calendar, tour, day), calendar.columns);
}
