import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Field, type FieldProblem, isCell } from "../../calculator/draft.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { textAt } from "../../coach/editing/typing.ts";
import { gameOf, type LevelRecord } from "../../coach/level/record.ts";
import { LIMITS } from "../../input/limits.ts";
import { say, t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Choice, inWords } from "../controls/choice.tsx";
import { Problem } from "../controls/field.tsx";
import { printedLabel } from "../controls/key-cap.tsx";
import { HOLDING } from "./holding.ts";
import { KeyPad, LetterPad, NumberPad } from "./pads.tsx";
import type { Keyboard } from "./use-typing.ts";

interface TypingPanelProps {
  record: LevelRecord;
  keyboard: Keyboard;
  field: Field;
  /** What is wrong with this field, once the player has tried to go on. */
  fault?: FieldProblem;
  /** The buttons that go on. */
  children: JSX.Element;
}

/** What has been typed into a field, and only the pad that this field needs. */
export function TypingPanel({ record, keyboard, field, fault, children }: TypingPanelProps): JSX.Element {
  const text = textAt(keyboard);
  const [isWord, setWord] = useState(field === "goals" && /[A-Z]/i.test(text));
  const Pad = isWord ? LetterPad : NumberPad;
  const evidence = record.source?.evidence[field];
  return (
    <>
      <div class="typed-row">
        <p class="typed">
          <small>{t(`prompt.${isCell(field) ? "key" : field}`)}</small>
          <output class={keyboard.cursor?.isSelected && text ? "selected" : ""}>{printedLabel(text)}</output>
        </p>
        <Extras record={record} keyboard={keyboard} field={field} />
        {field === "goals" && (gameOf(record) === 2 || !record.source) && (
          <Button look="quiet" leavesFocus onClick={() => setWord(!isWord)}>
            {isWord ? "123" : "ABC"}
          </Button>
        )}
      </div>
      <Problem message={fault && say(fault.complaint)} />
      {field === "stored" && (
        <Choice<boolean | undefined>
          label={t("editor.holding")}
          options={[[undefined, t("editor.notSure")], ...inWords(HOLDING)]}
          value={keyboard.draft.storeIsFree}
          onChange={(storeIsFree) => keyboard.change({ ...keyboard.draft, storeIsFree })}
        />
      )}
      {isCell(field) ? (
        <KeyPad keyboard={keyboard} game={gameOf(record)} paint={evidence?.paint}>
          {children}
        </KeyPad>
      ) : (
        <Pad keyboard={keyboard}>{children}</Pad>
      )}
    </>
  );
}

function Extras({ record, keyboard, field }: Pick<TypingPanelProps, "record" | "keyboard" | "field">): JSX.Element {
  const { draft, strike, choose } = keyboard;
  const text = textAt(keyboard);
  const isGoal = field === "goals";
  const quiet = (label: string, onClick: () => void): JSX.Element => (
    <Button look="quiet" once leavesFocus onClick={onClick}>
      {label}
    </Button>
  );
  const mayAddGoal = isGoal && text !== "" && draft.goals.length < LIMITS.goals && record.source?.game !== 1;
  return (
    <>
      {isCell(field) && findKey(text)?.kind === KINDS.store && quiet(t("editor.storeOptions"), () => choose("stored"))}
      {isCell(field) && text !== "" && quiet(t("editor.removeKey"), () => strike({ type: "remove" }))}
      {isGoal && draft.goals.length > 1 && quiet(t("editor.removeGoal"), () => strike({ type: "remove" }))}
      {mayAddGoal && quiet(t("editor.anotherGoal"), () => strike({ type: "add goal" }))}
    </>
  );
}
