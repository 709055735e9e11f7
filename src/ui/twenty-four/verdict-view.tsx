import type { JSX } from "preact";
import type { Verdict } from "../../twenty-four/check.ts";
import type { Puzzle } from "../../twenty-four/hand.ts";
import { describeVerdict } from "../../words/puzzles.ts";
import { t } from "../../words/say.ts";
import { Disclosure } from "../controls/disclosure.tsx";
import { Problem } from "../controls/field.tsx";
import { typeset } from "./solution-list.tsx";

export function VerdictView({
  verdict,
  text,
  puzzle,
}: {
  verdict: Verdict;
  text: string;
  puzzle: Puzzle;
}): JSX.Element {
  if (verdict.outcome === "invalid") {
    const at = verdict.position - 1;
    return (
      <div class="card stack tight">
        <p class="pointed" aria-hidden="true">
          {text.slice(0, at)}
          <mark>{text[at] ?? "\u00a0"}</mark>
          {text.slice(at + 1)}
        </p>
        <Problem message={describeVerdict(verdict, puzzle)} />
      </div>
    );
  }
  return (
    <div class={`card ${verdict.outcome}`}>
      <h2>{describeVerdict(verdict, puzzle)}</h2>
      <Disclosure summary={t("verdict.steps")}>
        <p>
          {t("verdict.rpn")} <b>{typeset(verdict.rpn)}</b>
        </p>
        <table>
          <thead>
            <tr>
              <th>{t("verdict.token")}</th>
              <th>{t("verdict.step")}</th>
              <th>{t("verdict.stack")}</th>
            </tr>
          </thead>
          <tbody>
            {verdict.steps.map(({ token, sum, stack }, at) => (
              <tr key={at}>
                <td>{typeset(token)}</td>
                <td>{sum ? typeset(sum) : t("verdict.push")}</td>
                <td>{stack.join(", ")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Disclosure>
    </div>
  );
}
