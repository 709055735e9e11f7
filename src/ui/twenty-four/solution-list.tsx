import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../input/text.ts";
import { Button } from "../parts/button.tsx";

const PAGE = 30;
const PRINTED: Record<string, string> = { "*": "×", x: "×", "/": "÷", "-": "−" };

/** Operators as a book prints them. The stroke of a fraction has no spaces around it, and stays. */
export function typeset(text: string): string {
  return text
    .split(" ")
    .map((word) => (Object.hasOwn(PRINTED, word) ? PRINTED[word] : word))
    .join(" ");
}

export function SolutionList({ solutions }: { solutions: readonly string[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <div class="card stack tight">
      <h2>{solutions.length === 0 ? "No solution" : plural(solutions.length, "solution")}</h2>
      <ul class="solutions">
        {solutions.slice(0, shown).map((solution) => (
          <li key={solution}>{typeset(solution)}</li>
        ))}
      </ul>
      {shown < solutions.length && <Button onClick={() => setShown(shown + 3 * PAGE)}>Show more</Button>}
      {solutions.length > 0 && (
        <p class="note">
          Two solutions count as one if they differ only in order and grouping, in × 1 or ÷ 1, or in + 0 or − 0.
        </p>
      )}
    </div>
  );
}
