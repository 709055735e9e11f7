import type { JSX } from "preact";
import { cellOf, type Problem as Fault, isCell } from "../../calculator/draft.ts";
import { lacksNumber } from "../../calculator/rules/key.ts";
import { otherArrows, textAt, withValue } from "../../coach/typing.ts";
import { describeValue } from "../../words/levels.ts";
import { say, t } from "../../words/say.ts";
import { KeptOffers, levelsThatFit } from "../collections/offers.tsx";
import type { Current } from "../current.ts";
import type { Guidance } from "../guide/use-guide.ts";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Crop } from "./crop.tsx";
import type { Typist } from "./use-typing.ts";

interface FieldHelpProps {
  open: Current;
  typist: Typist;
  problems: Fault[];
  guidance: Guidance;
  /** Whether the level is being typed in, and not corrected. */
  isNew: boolean;
}

/** One line between the draft and the pad, with what is of most use for the field. */
export function FieldHelp({ open, typist, problems, guidance, isNew }: FieldHelpProps): JSX.Element {
  const { field, isFresh } = typist.cursor;
  const [text, isKey] = [textAt(typist), cellOf(field) !== undefined];
  const evidence = open.level.evidence[field];
  const readings = [evidence?.value ?? "", ...(evidence?.alternatives ?? [])].filter(
    (other) => other !== "" && other !== text && other !== typist.draft.goals.join(" "),
  );
  const choices = [...new Set([...readings, ...(isFresh ? [] : otherArrows(typist).slice(0, 3))])];
  // What is still being typed is no fault yet.
  const isUnderway = text === "" || (!isFresh && (!isKey || typist.cursor.isBare || lacksNumber(text)));
  const problem = problems.find(
    (one) => (one.field === field && !isUnderway) || (one.field === "cells" && text !== "" && isKey),
  );
  const offers = isNew && choices.length === 0 ? levelsThatFit(open) : [];
  // Only good news: a level that cannot be won may just lack a key yet.
  const wins = guidance.answer?.solutions.map(({ moves }) => moves);
  const outcome = wins?.every((moves) => moves !== null) && t("editor.winnable", { moves: Math.max(...wins) });
  const prompt = t(`prompt.${isCell(field) ? "key" : field}`);
  return (
    <div class="field-help">
      <Crop snapshot={open.snapshot} box={evidence?.box} />
      {choices.map((other) => (
        <Button key={other} leavesFocus onClick={() => typist.change((typing) => withValue(typing, other))}>
          {t("common.use", { value: describeValue(field, other) })}
        </Button>
      ))}
      <KeptOffers offers={offers} />
      <Problem message={problem && say(problem.complaint)} />
      <p role="status" class={problem || choices.length + offers.length > 0 ? "spoken" : undefined}>
        {(text !== "" || isKey) && outcome ? outcome : prompt}
      </p>
    </div>
  );
}
