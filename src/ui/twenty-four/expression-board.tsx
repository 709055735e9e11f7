import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, InputError } from "../../input/input-error.ts";
import { check, type Verdict } from "../../twenty-four/check.ts";
import type { Hand } from "../../twenty-four/hand.ts";
import { cardsIn } from "../../twenty-four/rpn.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Problem } from "../controls/field.tsx";
import { messageFor } from "../notices.ts";
import { type BoardProps, SIGNS } from "./board.ts";
import { finish, updateRound } from "./rounds.ts";
import { VerdictView } from "./verdict-view.tsx";

const BRACKETS = [
  { sign: "(", name: "game.open" },
  { sign: ")", name: "game.close" },
] as const;

/** The whole answer as one expression, typed or tapped in. */
export function ExpressionBoard({ game, round: { puzzle, typed, outcome }, answer }: BoardProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const caret = useRef<number | undefined>(typed.length);
  const [isChecked, setChecked] = useState(false);
  const [tapped, setTapped] = useState<number[]>([]);
  const verdictOn = (text: string): Verdict | InputError => attempt(() => check(text, puzzle, answer.nearest));
  const verdict = isChecked || (outcome === "won" && typed !== "") ? verdictOn(typed) : undefined;
  const used = usedCards(typed, puzzle.hand, tapped);

  useLayoutEffect(() => {
    if (caret.current !== undefined) input.current?.setSelectionRange(caret.current, caret.current);
    caret.current = undefined;
  });
  function write(text: string): void {
    updateRound(game, { typed: text });
    setChecked(false);
    // A right answer needs no further tap.
    const early = verdictOn(text);
    if (!(early instanceof InputError) && early.outcome === "correct") finish(game, "won");
  }
  /** `edit` gets the text before the caret or the selection, and after it. */
  function atCaret(edit: (before: string, after: string, isSelection: boolean) => string): void {
    const [from, to] = [input.current?.selectionStart ?? typed.length, input.current?.selectionEnd ?? typed.length];
    const head = edit(typed.slice(0, from), typed.slice(to), from < to);
    caret.current = head.length;
    write(head + typed.slice(to));
  }
  function tapCard(at: number): void {
    setTapped([...used, at]);
    // Two cards in a row must not run together into one number.
    atCaret(
      (before, after) => `${before}${/\d$/.test(before) ? " " : ""}${puzzle.hand[at]}${/^\d/.test(after) ? " " : ""}`,
    );
  }
  function submit(event?: Event): void {
    event?.preventDefault();
    setChecked(true);
  }
  const isOver = outcome !== undefined;
  return (
    <>
      <form class="field" onSubmit={submit}>
        <label class="spoken" for="expression">
          {t("game.answer")}
        </label>
        <div>
          <input
            ref={input}
            id="expression"
            value={typed}
            readOnly={isOver}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => write(currentTarget.value)}
          />
          <Button
            icon="erase"
            label={t("common.erase")}
            leavesFocus
            disabled={isOver || typed === ""}
            onClick={() =>
              atCaret((before, _, isSelection) => (isSelection ? before : before.replace(/ ?(\d+|.) *$/u, "")))
            }
          />
          <Button icon="check" label={t("game.check")} leavesFocus disabled={isOver} onClick={submit} />
        </div>
      </form>
      <div class="cards in-a-row">
        {puzzle.hand.map((card, at) => (
          <button
            key={at}
            type="button"
            disabled={isOver || used.includes(at)}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => tapCard(at)}
          >
            <span class="spoken">{t("game.card")} </span>
            <b>{card}</b>
          </button>
        ))}
      </div>
      <div class="signs" hidden={isOver}>
        {[...SIGNS, ...BRACKETS].map(({ sign, name }) => (
          <Button key={sign} label={t(name)} leavesFocus onClick={() => atCaret((before) => before + sign)}>
            {sign}
          </Button>
        ))}
      </div>
      <div aria-live="polite">
        {verdict instanceof InputError ? (
          <Problem message={messageFor(verdict)} />
        ) : (
          verdict && <VerdictView verdict={verdict} text={typed} puzzle={puzzle} />
        )}
      </div>
    </>
  );
}

/** The places of the cards that a text has used. Of two alike, it is the one that was tapped. */
function usedCards(text: string, hand: Hand, tapped: readonly number[]): number[] {
  const numbers = cardsIn(text);
  return [...new Set([...tapped, ...hand.keys()])].filter(
    (at) => numbers.includes(hand[at]) && numbers.splice(numbers.indexOf(hand[at]), 1).length > 0,
  );
}
