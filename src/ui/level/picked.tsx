import type { JSX } from "preact";
import { actsBetween, describeWhere } from "../../calculator/wording.ts";

interface PickedProps {
  /** Of the key that acts there. */
  label: string;
  display: number | string;
  place: number;
}

/** A display with the digit to pick ringed, or the gap in which to insert. */
export function Picked({ label, display, place }: PickedProps): JSX.Element {
  const digits = String(display).replace("-", "");
  const end = digits.length - place + 1;
  const start = actsBetween(label) ? end : end - 1;
  return (
    <span class="picked" role="img" aria-label={describeWhere(label, place)}>
      {digits.slice(0, start)}
      <mark>{digits.slice(start, end) || "_"}</mark>
      {digits.slice(end)}
    </span>
  );
}
