import type { JSX } from "preact";
import { openDoubts, progressIn } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { Digits } from "../guide/digits.tsx";
import type { Guide } from "../guide/guide.ts";
import { countsInWords } from "../guide/guide-words.ts";
import { nameOfPress } from "../guide/press-words.ts";
import "./level.css";

/** In signs. A longer headline is set smaller. */
const LONG = 36;

/** What to do next, beside what the game should show by now. It has room for two lines, so nothing below it moves. */
export function Headline({ guide, text = guide?.headline }: { guide?: Guide; text?: string }): JSX.Element {
  const isKnown = guide && !guide.advice.question && !progressIn(guide.record).path.ending && text === guide.headline;
  const now = isKnown ? guide.advice.now : undefined;
  return (
    <div class="lcd status">
      {text && <h2 class={`headline ${text.length > LONG ? "long" : ""}`}>{text}</h2>}
      {guide && now && (
        <p class="shown">
          <Digits
            text={now.turns.at(-1)?.shows ?? now.position.display}
            lock={now.position.lock}
            portal={guide.level.portal}
          />{" "}
          <small>{t("play.counter", { moves: now.movesLeft })}</small>
        </p>
      )}
      <p class="spoken" role="status">
        {guide && text === guide.headline ? announcementOf(guide) : text}
      </p>
    </div>
  );
}

/** What a screen reader says: the headline, the latest hint, and at the start the presses that are shown. */
function announcementOf(guide: Guide): string {
  const presses = guide.rows.flatMap(({ turn, state }) => (turn && state !== "made" ? nameOfPress(turn) : []));
  const hint = [...guide.hints, ...countsInWords(guide)].at(-1);
  const parts = [
    openDoubts(guide.record).length > 0 && t("doubt.something"),
    `${t("level.goal", { goal: guide.solution.goal })}.`,
    guide.headline.replace(/(?<![.。:：!！?？])$/, "."),
    hint && !guide.headline.includes(hint) && hint,
    (guide.climb || !guide.isBegun) && presses.join(", "),
  ];
  return parts.filter(Boolean).join(" ");
}
