import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, InputError } from "../../input/input-error.ts";
import { plainText } from "../../input/text.ts";
import { check, type Verdict } from "../../twenty-four/check.ts";
import type { Deal } from "../../twenty-four/deal.ts";
import type { Hand } from "../../twenty-four/hand.ts";
import { Button } from "../parts/button.tsx";
import { Problem, TextField } from "../parts/field.tsx";
import { SolutionList, typeset } from "./solution-list.tsx";
import { VerdictView } from "./verdict-view.tsx";

const SIGNS = { "+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by", "(": "Open bracket", ")": "Close bracket" };

export function Round({ deal, onNext }: { deal: Deal; onNext: () => void }): JSX.Element {
  const { hand } = deal;
  const [text, setText] = useState("");
  const [verdict, setVerdict] = useState<Verdict | InputError>();
  const [help, setHelp] = useState<"hint" | "solutions">();
  const isWon = !(verdict instanceof InputError) && verdict?.outcome === "correct";

  function write(next: string): void {
    setText(next);
    // A right answer needs no further tap.
    const early = attempt(() => check(next, hand));
    setVerdict(!(early instanceof InputError) && early.outcome === "correct" ? early : undefined);
  }
  function submit(event?: Event): void {
    event?.preventDefault();
    setVerdict(attempt(() => check(text, hand)));
  }
  // Two cards tapped in a row must not run together into one number.
  const add = (sign: string): void => write(text + (/\d$/.test(text) && /^\d/.test(sign) ? " " : "") + sign);
  const used = usedCards(text, hand);

  return (
    <div class="stack tight">
      <form onSubmit={submit}>
        <TextField label="Make 24, using each card once" keyboard="text" value={text} onInput={write}>
          <Button
            icon="erase"
            label="Erase"
            disabled={text === ""}
            onClick={() => write(text.replace(/ ?(\d+|.) *$/u, ""))}
          />
        </TextField>
      </form>
      <div class="cards">
        {hand.map((card, at) => (
          <button
            key={at}
            type="button"
            aria-label={`Card ${card}`}
            disabled={used[at]}
            onClick={() => add(String(card))}
          >
            {card}
          </button>
        ))}
      </div>
      <div class="signs">
        {Object.entries(SIGNS).map(([sign, name]) => (
          <Button key={sign} label={name} onClick={() => add(sign)}>
            {sign}
          </Button>
        ))}
      </div>
      <div class="buttons">
        <Button look={isWon ? undefined : "primary"} onClick={submit}>
          Check
        </Button>
        <Button onClick={() => setHelp("hint")}>Hint</Button>
        <Button onClick={() => setHelp("solutions")}>Give up</Button>
        <Button look={isWon ? "primary" : undefined} onClick={onNext}>
          New deal
        </Button>
      </div>
      <div class="stack tight" aria-live="polite">
        {verdict instanceof InputError ? (
          <Problem message={verdict.message} />
        ) : (
          verdict && <VerdictView verdict={verdict} text={text} />
        )}
        {help === "hint" && <p class="card">{typeset(deal.hint)}</p>}
        {help === "solutions" && <SolutionList solutions={deal.solutions} />}
      </div>
    </div>
  );
}

function usedCards(text: string, hand: Hand): boolean[] {
  const numbers = Array.from(plainText(text).matchAll(/\d+/g), Number);
  return hand.map((card) => numbers.includes(card) && numbers.splice(numbers.indexOf(card), 1).length > 0);
}
