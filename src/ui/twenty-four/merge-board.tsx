import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Code } from "../../input/message.ts";
import { cardsAfter, merged, type Refusal, winnerAmong } from "../../twenty-four/merges.ts";
import type { Operator } from "../../twenty-four/operators.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { flash } from "../notices.ts";
import { type BoardProps, SIGNS } from "./board.ts";
import { finish, updateRound } from "./rounds.ts";
import { typeset } from "./solution-list.tsx";

const REFUSALS: Record<Refusal, Code> = {
  "divides by zero": "game.byZero",
  "not whole": "game.notWhole",
};

/** A card, a sign and a card merge into one, which stays chosen. */
export function MergeBoard({ game, round: { puzzle, merges, outcome }, answer }: BoardProps): JSX.Element {
  const [choice, setChoice] = useState<{ after: number; left: number; operator?: Operator }>();
  const { left, operator } = (choice?.after === merges.length && !outcome && choice) || {};
  const cards = cardsAfter(puzzle, merges);

  function tap(right: number): void {
    const merge = left !== undefined && left !== right && operator && { left, operator, right };
    const next = merge ? merged(cards, merge, puzzle.countdown) : cards;
    if (typeof next === "string") flash(t(REFUSALS[next]));
    else {
      if (merge) updateRound(game, { merges: [...merges, merge], hints: 0 });
      setChoice({ after: merges.length + (merge ? 1 : 0), left: right });
      if (winnerAmong(next, puzzle, answer.nearest)) finish(game, "won");
    }
  }
  return (
    <>
      <div class={`cards ${cards.length > 4 ? "many" : ""}`}>
        {cards.map((card, at) =>
          card ? (
            <button
              key={at}
              type="button"
              aria-pressed={at === left}
              disabled={outcome !== undefined}
              onClick={() => tap(at)}
            >
              <span class="spoken">{t("game.card")} </span>
              <b>{card.value.toFraction().replace("-", "−")}</b> {card.operator && <small>{typeset(card.text)}</small>}
            </button>
          ) : (
            <span key={at} />
          ),
        )}
      </div>
      <div class="signs" hidden={outcome !== undefined}>
        {SIGNS.map(({ operator: own, sign, name }) => (
          <Button
            key={own}
            label={t(name)}
            pressed={own === operator}
            disabled={left === undefined}
            onClick={() => left !== undefined && setChoice({ after: merges.length, left, operator: own })}
          >
            {sign}
          </Button>
        ))}
      </div>
    </>
  );
}
