import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandAnswer } from "../../twenty-four/solver.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";

const PAGE = 30;
const PRINTED: Record<string, string> = { "*": "×", x: "×", "/": "÷", "-": "−" };

/** Operators as a book prints them. The stroke of a fraction has no spaces around it, and stays. */
export function typeset(text: string): string {
  return text
    .split(" ")
    .map((word) => (Object.hasOwn(PRINTED, word) ? PRINTED[word] : word))
    .join(" ");
}

export function SolutionList({ answer: { solutions, nearest } }: { answer: HandAnswer }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <div class="card stack tight">
      <h2>{solutions.length === 0 ? t("game.noSolution") : t("game.solutions", { count: solutions.length })}</h2>
      {nearest && (
        <p class="solutions">{t("game.nearest", { sum: typeset(nearest.solution), value: nearest.value })}</p>
      )}
      <ul class="solutions">
        {solutions.slice(0, shown).map((solution) => (
          <li key={solution}>{typeset(solution)}</li>
        ))}
      </ul>
      {shown < solutions.length && <Button onClick={() => setShown(shown + 3 * PAGE)}>{t("common.showMore")}</Button>}
      {solutions.length > 1 && <p class="note">{t("game.sameness")}</p>}
    </div>
  );
}
