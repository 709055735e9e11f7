import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { buttonsOf, type Draft, type Field } from "../../calculator/draft.ts";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { hasKey } from "../../calculator/rules/level.ts";
import { LIMITS } from "../../input/limits.ts";
import { plainText } from "../../input/text.ts";
import { Button } from "../parts/button.tsx";
import { Choice } from "../parts/choice.tsx";
import { TextField } from "../parts/field.tsx";
import { HOLDING } from "./holding.ts";

interface EditorProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

export function FieldEditor({ field, ...props }: EditorProps & { field: Field }): JSX.Element {
  if (field === "portal") return <PortalEditor {...props} />;
  if (field === "stored") return <StoreEditor {...props} />;
  const Editor = field === "goals" ? GoalsEditor : field === "moves" ? MovesEditor : StartEditor;
  return (
    <div class="stack focus-first">
      <Editor {...props} />
    </div>
  );
}

function StartEditor({ draft, onChange }: EditorProps): JSX.Element {
  return (
    <TextField
      label="Number on the display"
      keyboard="decimal"
      signed
      value={draft.start}
      onInput={(start) => onChange({ ...draft, start })}
    />
  );
}

function MovesEditor({ draft, onChange }: EditorProps): JSX.Element {
  function step(by: number): void {
    const moves = (Number(plainText(draft.moves)) || 0) + by;
    onChange({ ...draft, moves: String(Math.max(0, Math.min(LIMITS.moves, moves))) });
  }
  return (
    <TextField label="Moves allowed" value={draft.moves} onInput={(moves) => onChange({ ...draft, moves })}>
      <Button icon="minus" label="One fewer" onClick={() => step(-1)} />
      <Button icon="plus" label="One more" onClick={() => step(1)} />
    </TextField>
  );
}

function GoalsEditor({ draft, onChange }: EditorProps): JSX.Element {
  const { goals } = draft;
  const [takesWords, setTakesWords] = useState(hasKey({ buttons: buttonsOf(draft) }, KINDS.letters));
  const set = (next: string[]): void => onChange({ ...draft, goals: next });
  return (
    <>
      {goals.map((goal, at) => (
        <TextField
          key={at}
          label={goals.length > 1 ? `Goal ${at + 1}` : "Number to reach"}
          keyboard={takesWords ? "text" : "numeric"}
          signed
          takesFocus={at > 0 && goal === ""}
          value={goal}
          onInput={(text) => set(goals.map((other, index) => (index === at ? text : other)))}
        >
          {goals.length > 1 && (
            <Button
              icon="trash"
              label={`Remove goal ${at + 1}`}
              onClick={() => set(goals.filter((_, index) => index !== at))}
            />
          )}
        </TextField>
      ))}
      <div class="buttons">
        <Button look="quiet" icon="plus" disabled={goals.length >= LIMITS.goals} onClick={() => set([...goals, ""])}>
          Another goal
        </Button>
        <Button look="quiet" icon="keyboard" pressed={takesWords} onClick={() => setTakesWords(!takesWords)}>
          Letters
        </Button>
      </div>
    </>
  );
}

function PortalEditor({ draft, onChange }: EditorProps): JSX.Element {
  const { portal } = draft;
  const places = (highest: number): [number, string][] =>
    Array.from({ length: SYMBOLS - 1 }, (_, index) => [highest - index, String(highest - index)]);
  // Moving one end past the other takes the other along.
  const setEntry = (entry: number): void =>
    onChange({ ...draft, portal: { entry, exit: Math.min(portal?.exit ?? 1, entry - 1) } });
  const setExit = (exit: number): void =>
    onChange({ ...draft, portal: { entry: Math.max(portal?.entry ?? 0, exit + 1), exit } });
  return (
    <>
      <p class="note">Count the places from the right: the last digit is 1.</p>
      <Choice
        label="Entry, the triangle below the digits"
        options={places(SYMBOLS)}
        value={portal?.entry ?? 0}
        onChange={setEntry}
      />
      <Choice
        label="Exit, the triangle above them"
        options={places(SYMBOLS - 1)}
        value={portal?.exit ?? 0}
        onChange={setExit}
      />
    </>
  );
}

function StoreEditor({ draft, onChange }: EditorProps): JSX.Element {
  return (
    <>
      <TextField
        label="Number that Store remembers, if any"
        signed
        value={draft.stored}
        onInput={(stored) => onChange({ ...draft, stored })}
      />
      <Choice<boolean | undefined>
        label="Holding Store"
        options={[[undefined, "Not sure"], ...HOLDING]}
        value={draft.storeIsFree}
        onChange={(storeIsFree) => onChange({ ...draft, storeIsFree })}
      />
    </>
  );
}
