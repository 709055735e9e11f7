import type { JSX } from "preact";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import type { Portal } from "../../calculator/rules/portal.ts";
import { t } from "../../words/say.ts";

const PLACES = Array.from({ length: SYMBOLS }, (_, index) => SYMBOLS - index);

interface PortalPickerProps {
  display: string;
  portal: Portal | undefined;
  /** Where the places begin and end on a picture, from the right, in shares of the display's width. */
  edges?: number[];
  /** The place that has been tapped, while the other is still to come. */
  first: number | undefined;
  onFirst: (place: number | undefined) => void;
  onPortal: (portal: Portal) => void;
}

/** The display's six places. The entry is always left of the exit, so the two may be tapped in either order. */
export function PortalPicker({ display, portal, edges, first, onFirst, onPortal }: PortalPickerProps): JSX.Element {
  function tap(place: number): void {
    if (first !== undefined && first !== place)
      onPortal({ entry: Math.max(first, place), exit: Math.min(first, place) });
    onFirst(first === undefined ? place : undefined);
  }
  const shown = first === undefined ? portal : undefined;
  return (
    <div
      class="places"
      style={edges && { flexBasis: 0, marginLeft: `${100 * edges[SYMBOLS]}%`, marginRight: `${100 - 100 * edges[0]}%` }}
    >
      {PLACES.map((place) => {
        const end = place === shown?.entry ? "entry" : place === shown?.exit ? "exit" : undefined;
        return (
          <button
            key={place}
            type="button"
            class={end}
            style={edges && { flexGrow: 100 * (edges[place - 1] - edges[place]) }}
            data-once
            aria-pressed={place === first || end !== undefined}
            onClick={() => tap(place)}
          >
            <span class="spoken">{t("editor.place", { place })}</span>
            <span aria-hidden="true">{display.at(-place)}</span>
            {end && <i class="place-mark" />}
          </button>
        );
      })}
    </div>
  );
}
