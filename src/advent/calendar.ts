/** Rows count from the top and columns from the left, both from 0. */
export interface Spot {
  row: number;
  column: number;
}

/** North is up. */
export const ARROWS = {
  N: { row: -1, column: 0, sign: "↑" },
  NE: { row: -1, column: 1, sign: "↗" },
  E: { row: 0, column: 1, sign: "→" },
  SE: { row: 1, column: 1, sign: "↘" },
  S: { row: 1, column: 0, sign: "↓" },
  SW: { row: 1, column: -1, sign: "↙" },
  W: { row: 0, column: -1, sign: "←" },
  NW: { row: -1, column: -1, sign: "↖" },
} as const;

export type Arrow = keyof typeof ARROWS;
export const ALL_ARROWS = Object.keys(ARROWS) as Arrow[];

/** An icon on one stripe of the decoder. */
export interface Mark {
  icon: string;
  /** Usually one. Several if the stripe repeats the icon, and none while it is not known. */
  arrows: Arrow[];
  /** The digit that shows it, if the player has entered it. */
  digit?: number;
}

export interface Stripe {
  colour: string;
  marks: Mark[];
}

/** An icon for each stripe, or null where it is not known. */
export type Door = (string | null)[];

export const STRIPES = 3;

export interface Calendar {
  name: string;
  /** Whose record it is. */
  provenance?: string;
  /** Whose record it was, before it was changed. */
  basedOn?: string;
  columns: number;
  /** The door of day 1. */
  start: number;
  stripes: Stripe[];
  /** In reading order; a door is known by its index here. */
  doors: Door[];
  /** The entries that the player has compared with the box again, as `confirmations.ts` writes them. */
  confirmed?: string[];
}

/** An icon of a door, or the arrow of an icon on the decoder. This shape is public. */
export type Suspect = (Spot & { stripe: number }) | { stripe: number; icon: string };

export function spotOf({ columns }: Pick<Calendar, "columns">, door: number): Spot {
  return { row: Math.floor(door / columns), column: door % columns };
}

export function after(spot: Spot, arrow: Arrow): Spot {
  return { row: spot.row + ARROWS[arrow].row, column: spot.column + ARROWS[arrow].column };
}

export function inRows<T>(cells: readonly T[], columns: number): T[][] {
  return Array.from({ length: cells.length / columns }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

export function iconAt(
  { doors, columns }: Calendar,
  { row, column, stripe }: Spot & { stripe: number },
): string | null {
  return doors[row * columns + column][stripe];
}

export function arrowsAt({ stripes }: Calendar, { stripe, icon }: { stripe: number; icon: string }): Arrow[] {
  return stripes[stripe].marks.find((mark) => mark.icon === icon)?.arrows ?? [];
}

function marksOf({ stripes, doors }: Calendar, door: number): (Mark | undefined)[] {
  return stripes.map(({ marks }, stripe) => marks.find(({ icon }) => icon === doors[door][stripe]));
}

/** For each stripe, the arrows that a door's icon can stand for. */
export function arrowsOn(calendar: Calendar, door: number): Arrow[][] {
  return marksOf(calendar, door).map((mark) => (mark?.arrows.length ? mark.arrows : ALL_ARROWS));
}

/** The sets of three arrows that a door's icons can stand for. */
function routesTo(calendar: Calendar, door: number): Arrow[][] {
  return arrowsOn(calendar, door).reduce<Arrow[][]>(
    (routes, arrows) => routes.flatMap((route) => arrows.map((arrow) => [...route, arrow])),
    [[]],
  );
}

function leadsTo(calendar: Calendar, from: number, route: readonly Arrow[], to: number): boolean {
  const [end, goal] = [route.reduce(after, spotOf(calendar, from)), spotOf(calendar, to)];
  return end.row === goal.row && end.column === goal.column;
}

export function routesBetween(calendar: Calendar, from: number, to: number): Arrow[][] {
  return routesTo(calendar, to).filter((route) => leadsTo(calendar, from, route, to));
}

/** The arrows from one day's door to the next, unless the calendar leaves them open. */
export function arrowsBetween(calendar: Calendar, from: number, to: number): Arrow[] | undefined {
  const routes = routesBetween(calendar, from, to);
  return routes.length === 1 ? routes[0] : undefined;
}

/** The code that shows a door's icons, only if each of their digits has been entered. */
export function codeFor(calendar: Calendar, door: number): string | undefined {
  const digits = marksOf(calendar, door).map((mark) => (mark && mark.arrows.length <= 1 ? mark.digit : undefined));
  return digits.includes(undefined) ? undefined : digits.join("");
}
