/** Changes to a calendar. Each leaves it valid, so that it can be saved at every step. */
import { InputError } from "../input/input-error.ts";
import { plainText, quote } from "../input/text.ts";
import type { Calendar, Mark } from "./calendar.ts";
import { MOST_ICONS, markNamed } from "./calendar-file.ts";
import { EXIT_2020 } from "./exit-2020.ts";

/** It has the shape and the icons of 2020, and nothing filled in. */
export function blankCalendar(): Calendar {
  return {
    name: "My calendar",
    columns: EXIT_2020.columns,
    start: 0,
    stripes: EXIT_2020.stripes.map(({ colour, marks }) => ({
      colour,
      marks: marks.map(({ icon }) => ({ icon, arrows: [] })),
    })),
    doors: EXIT_2020.doors.map((door) => door.map(() => null)),
  };
}

export function withIcon(calendar: Calendar, door: number, stripe: number, icon: string | null): Calendar {
  const icons = calendar.doors[door].map((other, at) => (at === stripe ? icon : other));
  return { ...calendar, doors: calendar.doors.map((other, at) => (at === door ? icons : other)) };
}

/** A digit shows one icon, so it leaves the icon that had it. */
export function withMark(calendar: Calendar, stripe: number, mark: Mark): Calendar {
  const marks = calendar.stripes[stripe].marks.map((other) =>
    other.icon === mark.icon ? mark : other.digit === mark.digit ? { ...other, digit: undefined } : other,
  );
  return { ...calendar, stripes: calendar.stripes.map((other, at) => (at === stripe ? { ...other, marks } : other)) };
}

export function withNewIcon(calendar: Calendar, name: string): Calendar {
  const icon = plainText(name).trim();
  if (icon === "") throw new InputError("the icon needs a name");
  const lacking = calendar.stripes.filter(({ marks }) => !markNamed(marks, icon));
  if (lacking.length === 0) throw new InputError(`the icon ${quote(icon)} is there already`);
  if (lacking.some(({ marks }) => marks.length >= MOST_ICONS))
    throw new InputError(`a stripe has a limit of ${MOST_ICONS} icons`);
  const stripes = calendar.stripes.map((stripe) =>
    lacking.includes(stripe) ? { ...stripe, marks: [...stripe.marks, { icon, arrows: [] }] } : stripe,
  );
  return { ...calendar, stripes };
}
