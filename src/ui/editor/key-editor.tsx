import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { labelOf, looseKey, NUMBER_TO_COME, numbersOn } from "../../calculator/rules/key.ts";
import { KEY_KINDS, type Key, type KeyKind, KINDS } from "../../calculator/rules/key-kinds.ts";
import { plainText } from "../../input/text.ts";
import { Disclosure } from "../parts/disclosure.tsx";
import { SignButton, TextField } from "../parts/field.tsx";
import { KeyCap } from "../parts/key-cap.tsx";
import "./key-editor.css";

/** The ± of a key that adds or subtracts turns it into the other. */
const OPPOSITES = new Map<KeyKind, KeyKind>([
  [KINDS.add, KINDS.subtract],
  [KINDS.subtract, KINDS.add],
  [KINDS.digitUp, KINDS.digitDown],
  [KINDS.digitDown, KINDS.digitUp],
]);

type Choice = Pick<Key, "kind" | "numbers">;

/** Pick the key's kind, type its number, tap ±. */
export function KeyEditor({ label, onChange }: { label: string; onChange: (label: string) => void }): JSX.Element {
  const [choice, setChoice] = useState<Choice | undefined>(
    label === "" ? undefined : looseKey(label.replace(NUMBER_TO_COME, "")),
  );
  const fields = useRef<HTMLDivElement>(null);
  const kind = choice?.kind;
  const numbers = choice?.numbers ?? [];
  const needsNumber = kind !== undefined && numbersOn(kind) > 0 && !numbers[0];
  useEffect(() => {
    if (kind && needsNumber) fields.current?.querySelector("input")?.focus();
  }, [kind, needsNumber]);

  function choose(next: Choice): void {
    setChoice(next);
    onChange(labelOf({ ...next, numbers: next.numbers.map((number) => plainText(number).trim()) }) || NUMBER_TO_COME);
  }
  function kindsOf(game: 1 | 2): JSX.Element {
    return (
      <div class="kinds">
        {KEY_KINDS.filter((other) => other.game === game).map((other) => (
          <button
            key={other.name}
            type="button"
            aria-pressed={other === kind}
            onClick={() =>
              choose({
                kind: other,
                numbers: numbers.map((number) => (other.number === "signed" ? number : number.replace("-", ""))),
              })
            }
          >
            <span class="spoken">{other.name}: </span>
            <KeyCap
              label={labelOf({ kind: other, numbers: other === KINDS.convert ? ["a", "b"] : [" n"] })}
              colour={other.colour}
            />
          </button>
        ))}
      </div>
    );
  }

  const opposite = kind && OPPOSITES.get(kind);
  const names = kind ? [[], [kind.name], ["From", "To"]][numbersOn(kind)] : [];
  return (
    <>
      <div ref={fields} class="key-numbers">
        {kind &&
          names.map((name, at) => (
            <TextField
              key={at}
              label={name}
              signed={kind.number === "signed"}
              value={numbers[at] ?? ""}
              onInput={(text) =>
                choose({ kind, numbers: names.map((_, index) => (index === at ? text : (numbers[index] ?? ""))) })
              }
            >
              {opposite && <SignButton label={name} onClick={() => choose({ kind: opposite, numbers })} />}
            </TextField>
          ))}
      </div>
      {kindsOf(1)}
      <Disclosure summary="Calculator 2 keys" startsOpen={kind?.game === 2}>
        {kindsOf(2)}
      </Disclosure>
    </>
  );
}
