import type { JSX } from "preact";
import * as v from "valibot";
import { Choice } from "../parts/choice.tsx";
import { remembered } from "../storage/remembered.ts";

/** While it is set, no screen gives a press away before the player asks for it. */
export const hintsOnly = remembered("hints", v.boolean(), false);

const MODES = [
  [false, "Whole answer"],
  [true, "One hint at a time"],
] as const;

export function HintMode(): JSX.Element {
  function choose(value: boolean): void {
    hintsOnly.value = value;
  }
  return <Choice label="What to show" hidesLabel options={MODES} value={hintsOnly.value} onChange={choose} />;
}
