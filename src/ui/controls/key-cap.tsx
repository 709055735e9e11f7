import type { JSX } from "preact";
import { findKey } from "../../calculator/rules/key.ts";
import type { KeyColour } from "../../calculator/rules/key-kinds.ts";
import { capitalised, t } from "../../words/say.ts";

interface KeyCapProps {
  label: string;
  colour?: KeyColour | "red";
  /** For Store: that it is to be held, or the number that it shows once it has been. */
  hold?: boolean;
  stored?: number;
}

/** A key in the game's colour, with its label as the game prints it. */
export function KeyCap({ label, colour = findKey(label)?.kind.colour, hold, stored }: KeyCapProps): JSX.Element {
  const printed = `${captionOf(label, hold)}${stored === undefined ? "" : ` (${stored})`}`;
  return (
    <span
      class={`key-cap ${colour ?? "unknown"} ${isLong(printed) ? "long" : printed.length < 4 ? "brief" : ""} ${hold ? "held" : ""}`}
    >
      {printed}
    </span>
  );
}

/** Capitals are wide. */
const isLong = (text: string): boolean => text.length > 6 || /[A-Z]{5}/.test(text);

export function captionOf(label: string, hold?: boolean): string {
  return hold ? capitalised(t("press.hold", { key: label })) : printedLabel(label);
}

export function printedLabel(label: string): string {
  return label.replace("^2", "²").replace("^3", "³");
}
