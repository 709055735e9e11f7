import { type Calendar, type Mark, STRIPES } from "../../advent/calendar.ts";
import type { Confirmable } from "../../advent/confirmations.ts";
import { describeStripe } from "../../words/puzzles.ts";
import { navigate } from "../router.ts";

/** Where the editor is. Doors' icons and the decoder's marks are each counted in the order of entering. */
export interface Place {
  part: "doors" | "decoder" | "more";
  at: number;
}

export interface EditorProps {
  calendar: Calendar;
  at: number;
  /** A change, with where the editor goes next. Undo brings back both. */
  onChange: (calendar: Calendar, place?: Place) => void;
  onMove: (place: Place) => void;
}

/** The decoder's marks, stripe after stripe. */
export function marksIn({ stripes }: Calendar): { stripe: number; mark: Mark }[] {
  return stripes.flatMap(({ marks }, stripe) => marks.map((mark) => ({ stripe, mark })));
}

/** The first thing that is missing. With none, no door is chosen, so that a stray tap overwrites nothing. */
export function firstGap(calendar: Calendar): Place {
  const icon = calendar.doors.flat().indexOf(null);
  const arrow = marksIn(calendar).findIndex(({ mark }) => mark.arrows.length === 0);
  return icon < 0 && arrow >= 0 ? { part: "decoder", at: arrow } : { part: "doors", at: icon };
}

export function placeOf(calendar: Calendar, suspect: Confirmable): Place {
  if (suspect === "start") return { part: "doors", at: calendar.start * STRIPES };
  if ("row" in suspect)
    return { part: "doors", at: (suspect.row * calendar.columns + suspect.column) * STRIPES + suspect.stripe };
  return {
    part: "decoder",
    at: marksIn(calendar).findIndex(({ stripe, mark }) => stripe === suspect.stripe && mark.icon === suspect.icon),
  };
}

export function startEditing(id: string, place?: Place, how?: "replace"): void {
  navigate({ screen: "advent", query: `edit=${id}${place ? `&${place.part}=${place.at}` : ""}` }, how);
}

export function placeIn(query: URLSearchParams): Place | undefined {
  const part = (["doors", "decoder", "more"] as const).find((name) => query.has(name));
  return part && { part, at: Number.parseInt(query.get(part) ?? "", 10) || 0 };
}

export function stripeOptions(calendar: Calendar): [number, string][] {
  return calendar.stripes.map(({ colour }, at) => [at, `${at + 1} ${colour && describeStripe(calendar, at)}`.trim()]);
}
