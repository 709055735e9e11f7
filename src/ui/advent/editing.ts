import { type Calendar, type Mark, STRIPES } from "../../advent/calendar.ts";
import type { Confirmable } from "../../advent/confirmations.ts";
import { describeStripe } from "../../words/puzzles.ts";
import { useLayer } from "../controls/use-layer.ts";
import { navigate, route } from "../router.ts";

/** Where the editor is. Doors' icons and the decoder's marks are each counted in the order of entering. */
export interface EditorPlace {
  part: "doors" | "decoder" | "more";
  at: number;
}

export interface EditorProps {
  calendar: Calendar;
  at: number;
  /** A change, with where the editor goes next. Undo brings back both. */
  onChange: (calendar: Calendar, place?: EditorPlace) => void;
  onMove: (place: EditorPlace) => void;
}

/** The decoder's marks, stripe after stripe. */
export function marksIn({ stripes }: Calendar): { stripe: number; mark: Mark }[] {
  return stripes.flatMap(({ marks }, stripe) => marks.map((mark) => ({ stripe, mark })));
}

/** The next icon or arrow that is missing after `at`, or else the place past the last, where nothing is chosen. */
export function nextGap(calendar: Calendar, part: "doors" | "decoder", at: number): EditorPlace {
  const gaps =
    part === "doors"
      ? calendar.doors.flat().map((icon) => icon === null)
      : marksIn(calendar).map(({ mark }) => mark.arrows.length === 0);
  const next = gaps.indexOf(true, at + 1);
  return { part, at: next < 0 ? gaps.length : next };
}

/** The first thing that is missing. With none, no door is chosen, so that a stray tap overwrites nothing. */
export function firstGap(calendar: Calendar): EditorPlace {
  const icon = calendar.doors.flat().indexOf(null);
  const arrow = marksIn(calendar).findIndex(({ mark }) => mark.arrows.length === 0);
  return icon < 0 && arrow >= 0 ? { part: "decoder", at: arrow } : { part: "doors", at: icon };
}

export function placeOf(calendar: Calendar, suspect: Confirmable): EditorPlace {
  if (suspect === "start") return { part: "doors", at: calendar.start * STRIPES };
  if ("row" in suspect)
    return { part: "doors", at: (suspect.row * calendar.columns + suspect.column) * STRIPES + suspect.stripe };
  return {
    part: "decoder",
    at: marksIn(calendar).findIndex(({ stripe, mark }) => stripe === suspect.stripe && mark.icon === suspect.icon),
  };
}

/** The editor lies over the calendar as a layer, and so takes no step of history that would outlast it. */
export function startEditing(id: string, place?: EditorPlace): void {
  navigate({ screen: "advent", query: `edit=${id}${place ? `&${place.part}=${place.at}` : ""}` }, "replace");
}

/** Makes Back lead from an editor to the calendar. Returns what the editor's own buttons call to go there. */
export function useReturnToCalendar(onReturn?: () => void): () => void {
  const calendarRoute = { screen: "advent", query: "" };
  useLayer(true, () => {
    onReturn?.();
    // Not `navigate`, which would overwrite the address of a link that has been opened over the editor.
    route.value = calendarRoute;
  });
  return () => {
    onReturn?.();
    navigate(calendarRoute, "replace");
  };
}

export function placeIn(query: URLSearchParams): EditorPlace | undefined {
  const part = (["doors", "decoder", "more"] as const).find((name) => query.has(name));
  return part && { part, at: Number.parseInt(query.get(part) ?? "", 10) || 0 };
}

export function stripeOptions(calendar: Calendar): [number, string][] {
  return calendar.stripes.map(({ colour }, at) => [at, `${at + 1} ${colour && describeStripe(calendar, at)}`.trim()]);
}
