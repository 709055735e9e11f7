import type { JSX } from "preact";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import type { Portal } from "../../calculator/rules/portal.ts";
import { t } from "../../words/say.ts";

const PLACES = Array.from({ length: SYMBOLS }, (_, index) => SYMBOLS - index);

interface PortalPickerProps {
  display: string;
  portal: Portal | undefined;
  /** The place that has been tapped, while the other is still to come. */
  first: number | undefined;
  onFirst: (place: number | undefined) => void;
  onPortal: (portal: Portal) => void;
}

/** The display's six places. The entry is always left of the exit, so the two may be tapped in either order. */
export function PortalPicker({ display, portal, first, onFirst, onPortal }: PortalPickerProps): JSX.Element {
  function tap(place: number): void {
    if (first !== undefined && first !== place)
      onPortal({ entry: Math.max(first, place), exit: Math.min(first, place) });
    onFirst(first === undefined ? place : undefined);
  }
  const shown = first === undefined ? portal : undefined;
  return (
    <div class="places">
      {PLACES.map((place) => {
        const end = place === shown?.entry ? "entry" : place === shown?.exit ? "exit" : undefined;
        return (
          <button
            key={place}
            type="button"
            class={end}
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
