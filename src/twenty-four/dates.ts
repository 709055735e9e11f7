/** A date is text such as "2026-12-25", by the player's own calendar. */

export function dateAt(time: number): string {
  const local = new Date(time);
  return new Date(Date.UTC(local.getFullYear(), local.getMonth(), local.getDate())).toISOString().slice(0, 10);
}

const DAY = 24 * 60 * 60 * 1000;

/** Counted in UTC, where summer time makes no day longer or shorter. */
export function daysBefore(date: string, days: number): string {
  return new Date(Date.parse(date) - days * DAY).toISOString().slice(0, 10);
}
