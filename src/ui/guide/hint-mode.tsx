import type { JSX } from "preact";
import * as v from "valibot";
import { t } from "../../words/say.ts";
import { Choice, inWords } from "../parts/choice.tsx";
import { remembered } from "../stores.ts";

/** While it is set, no screen gives a press away before the player asks for it. */
export const hintsOnly = remembered("hints", v.boolean(), false);

const MODES = [
  [false, "play.whole"],
  [true, "play.hints"],
] as const;

export function HintMode(): JSX.Element {
  function choose(value: boolean): void {
    hintsOnly.value = value;
  }
  return (
    <Choice
      label={t("play.whatToShow")}
      hidesLabel
      options={inWords(MODES)}
      value={hintsOnly.value}
      onChange={choose}
    />
  );
}
