import type { JSX } from "preact";
import type { Portal } from "../../calculator/rules/portal.ts";
import "./digits.css";

interface DigitsProps {
  text: string | number;
  /** The places of the digits to pick out. */
  picked?: readonly number[];
  /** The place of a locked digit, or 0. */
  lock?: number;
  portal?: Portal;
}

/** A display, digit by digit. As in the game, a portal's entry is marked below its place, and its exit above. */
export function Digits({ text, picked = [], lock, portal }: DigitsProps): JSX.Element {
  const signs = [...String(text).padStart(portal?.entry ?? 0)];
  return (
    <span class="digits">
      {signs.map((sign, at) => {
        const place = signs.length - at;
        const marks = [
          picked.includes(place) && "moved",
          place === lock && "locked",
          place === portal?.entry && "entry",
          place === portal?.exit && "exit",
          sign === " " && "unlit",
        ];
        return (
          <span key={place} class={marks.filter(Boolean).join(" ")} aria-hidden={sign === " " || undefined}>
            {sign.trim()}
          </span>
        );
      })}
    </span>
  );
}
