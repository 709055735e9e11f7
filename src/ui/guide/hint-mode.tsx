import { computed } from "@preact/signals";
import type { JSX } from "preact";
import * as v from "valibot";
import { t } from "../../words/say.ts";
import { Choice, inWords } from "../controls/choice.tsx";
import { challenge, current } from "../current.ts";
import { remembered } from "../stores.ts";

const wantsHints = remembered("hints", v.boolean(), false);

/** While it is set, no screen gives a press away before the player asks for it. A challenge sets it for one level. */
export const hintsOnly = computed(() => wantsHints.value || challenge.value === current.value?.id);

const MODES = [
  [false, "play.whole"],
  [true, "play.hints"],
] as const;

export function HintMode(): JSX.Element {
  function choose(value: boolean): void {
    wantsHints.value = value;
    challenge.value = "";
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
