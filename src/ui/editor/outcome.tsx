import type { JSX } from "preact";
import { identityOf } from "../../coach/level/puzzle.ts";
import { openDoubts } from "../../coach/level/record.ts";
import { headline } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { nameOfLevel } from "../collections/level-row.tsx";
import { offersForTyping } from "../collections/offers.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { type Current, entryFor, open } from "../current.ts";
import { guide } from "../guide/guidance.ts";
import { levels } from "../stores.ts";

/** Whether the level can be won as it stands. `isUnfinished` if it may just lack a key yet. */
export function Outcome({ isUnfinished }: { isUnfinished: boolean }): JSX.Element {
  // A verdict on a level that is still in question would be a guess.
  const settled = guide.value && openDoubts(guide.value.record).length === 0 ? guide.value : undefined;
  const { level, solutions = [] } = settled ?? {};
  const unsolved = solutions.find(({ moves }) => moves === null);
  const moves = Math.max(...solutions.map((solution) => solution.moves ?? 0));
  return (
    <div class="outcome" role="status">
      {level && !unsolved && (
        <span>
          <Icon name="check" /> {t("play.winnableIn", { moves })}
        </span>
      )}
      {level && unsolved && <span>{isUnfinished ? t("editor.notYet") : headline(unsolved, level.moves)}</span>}
    </div>
  );
}

/** Known levels that fit what has been typed so far. */
export function TypingOffers({ open: halfTyped }: { open: Current }): JSX.Element {
  return (
    <div class="buttons">
      {offersForTyping(halfTyped).map(({ puzzle }) => (
        <Button
          key={identityOf(puzzle)}
          look="primary"
          onClick={() => {
            levels.remove(halfTyped.id);
            open(entryFor(puzzle), "replace");
          }}
        >
          {nameOfLevel(puzzle)} · {t("level.moves", { moves: Number(puzzle.moves) })}
        </Button>
      ))}
    </div>
  );
}
