import type { JSX } from "preact";
import { findKey } from "../../calculator/rules/key.ts";
import type { KeyColour } from "../../calculator/rules/key-kinds.ts";

/** A key in the game's colour, with its label as the game prints it. */
export function KeyCap({
  label,
  colour = findKey(label)?.kind.colour,
}: {
  label: string;
  colour?: KeyColour;
}): JSX.Element {
  const printed = printedLabel(label);
  return <span class={`key-cap ${colour ?? "unknown"} ${printed.length > 6 ? "long" : ""}`}>{printed}</span>;
}

export function printedLabel(label: string): string {
  return label.replace("^2", "²").replace("^3", "³");
}
