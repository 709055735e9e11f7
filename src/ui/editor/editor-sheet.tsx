import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { cellOf, checkDraft, type Draft, type Field, textOf, withText } from "../../calculator/draft.ts";
import { lacksNumber } from "../../calculator/rules/key.ts";
import { describeField, describeValue } from "../../calculator/wording.ts";
import { act, type Current } from "../current.ts";
import type { Guidance } from "../level/use-guide.ts";
import { sentence } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { Problem } from "../parts/field.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { newId } from "../storage/store.ts";
import { Crop } from "./crop.tsx";
import { FieldEditor } from "./field-editors.tsx";
import { KeyEditor } from "./key-editor.tsx";
import { KeypadSheet } from "./keypad-sheet.tsx";
import { outcomeIn } from "./outcome.ts";

export type Editing = Field | "keys" | "picture";

interface EditorSheetProps {
  editing: Editing;
  open: Current;
  /** For the answer in a line, since the sheet may hide the real one. */
  guidance: Guidance;
  onClose: () => void;
}

export function EditorSheet(props: EditorSheetProps): JSX.Element {
  const { editing, open, onClose } = props;
  if (editing === "keys") return <KeypadSheet draft={open.level.draft} onClose={onClose} />;
  if (editing !== "picture") return <FieldSheet {...props} field={editing} />;
  return (
    <Sheet title="Your picture" onClose={onClose}>
      <img class="whole-snapshot" src={open.snapshot?.url} alt="The calculator, straightened" />
    </Sheet>
  );
}

function FieldSheet({ field, open, guidance, onClose }: EditorSheetProps & { field: Field }): JSX.Element {
  const { draft, evidence } = open.level;
  // All that is done in one sheet is one step to undo.
  const gesture = useRef(newId()).current;
  const change = (next: Draft): void => act({ type: "edit", draft: next, gesture });
  function finishWith(text: string): void {
    change(withText(draft, field, text));
    onClose();
  }

  const text = textOf(draft, field);
  const isKey = cellOf(field) !== undefined;
  // While a number is still to come, there is nothing to complain of.
  const isUnderway = /^-?$/.test(text) || (isKey && lacksNumber(text));
  const problem = checkDraft(draft).problems?.find((one) => one.field === field || (isKey && one.field === "cells"));
  const readings = [evidence[field]?.value ?? "", ...(evidence[field]?.alternatives ?? [])].filter(
    (other) => other && other !== text,
  );
  const actions = (
    <>
      {(isKey || field === "portal") && text !== "" && (
        <Button icon="trash" onClick={() => finishWith("")}>
          Remove
        </Button>
      )}
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Sheet title={sentence(describeField(field)).slice(0, -1)} onClose={onClose} actions={actions}>
      {evidence[field] && (
        <div class="readings">
          <Crop snapshot={open.snapshot} box={evidence[field].box} />
          {readings.map((other) => (
            <Button key={other} onClick={() => finishWith(other)}>
              Use {describeValue(field, other)}
            </Button>
          ))}
        </div>
      )}
      {isKey ? (
        <KeyEditor label={text} onChange={(label) => change(withText(draft, field, label))} />
      ) : (
        <FieldEditor field={field} draft={draft} onChange={change} />
      )}
      {problem && !isUnderway ? (
        <Problem message={problem.message} />
      ) : (
        <p class="note" role="status">
          {outcomeIn(guidance) ?? "\u00a0"}
        </p>
      )}
    </Sheet>
  );
}
