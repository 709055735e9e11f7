import type { JSX } from "preact";
import { actsBetween } from "../../calculator/play.ts";
import "./digits.css";

interface PickedProps {
  /** Of the key that acts there. */
  label: string;
  display: number;
  place: number;
}

/** A display with the digit to pick ringed, or the gap in which to insert. The words beside it say the same. */
export function Picked({ label, display, place }: PickedProps): JSX.Element {
  const signs = String(display);
  const end = signs.length - place + 1;
  const start = actsBetween(label) ? end : end - 1;
  return (
    <span class="picked" aria-hidden="true">
      {signs.slice(0, start)}
      <mark>{signs.slice(start, end) || "_"}</mark>
      {signs.slice(end)}
    </span>
  );
}
