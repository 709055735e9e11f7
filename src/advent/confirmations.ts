/** An entry that the player has compared with the box again is no longer suspected, until it is changed. */
import { arrowsAt, type Calendar, iconAt, type Suspect, spotOf } from "./calendar.ts";

export type Confirmable = Suspect | "start";

/** It holds the entry's value, so it stops matching once that is changed. */
function confirmationOf(calendar: Calendar, entry: Confirmable): string {
  if (entry === "start") return `start ${Object.values(spotOf(calendar, calendar.start)).join(" ")}`;
  const { stripe } = entry;
  if ("row" in entry) return `door ${entry.row} ${entry.column} ${stripe} ${iconAt(calendar, entry)}`;
  return `arrow ${stripe} ${entry.icon} ${arrowsAt(calendar, entry).join(" ")}`;
}

export function isConfirmed(calendar: Calendar, entry: Confirmable): boolean {
  return calendar.confirmed?.includes(confirmationOf(calendar, entry)) ?? false;
}

export function withConfirmed(calendar: Calendar, entry: Confirmable): Calendar {
  return { ...calendar, confirmed: [...new Set([...(calendar.confirmed ?? []), confirmationOf(calendar, entry)])] };
}
