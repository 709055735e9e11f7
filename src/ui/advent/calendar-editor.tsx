import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Calendar, STRIPES } from "../../advent/calendar.ts";
import { withIcon, withNewIcon } from "../../advent/edits.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { Button } from "../parts/button.tsx";
import { Choice } from "../parts/choice.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Problem, TextField } from "../parts/field.tsx";
import { Screen } from "../parts/screen.tsx";
import { DecoderEditor, type EditorProps, stripeOptions } from "./decoder-editor.tsx";
import { DoorIcon } from "./door-icon.tsx";
import { Doors } from "./doors.tsx";

const PARTS = [
  ["doors", "Doors"],
  ["decoder", "Decoder"],
] as const;

/** Every tap is saved, so a calendar can be entered over several sittings. */
export function CalendarEditor({ onDone, ...props }: EditorProps & { onDone: () => void }): JSX.Element {
  const { calendar, onChange } = props;
  const [part, setPart] = useState<"doors" | "decoder">("doors");
  return (
    <Screen
      title="Edit the calendar"
      back={{ label: "Back to the calendar", go: onDone }}
      corner={
        <Button look="quiet" onClick={onDone}>
          Done
        </Button>
      }
    >
      <Choice label="Part" hidesLabel options={PARTS} value={part} onChange={setPart} />
      {part === "doors" ? <DoorsEditor {...props} /> : <DecoderEditor {...props} />}
      <Disclosure summary="An icon is missing">
        <NewIcon {...props} />
      </Disclosure>
      <TextField
        label="Name"
        keyboard="text"
        value={calendar.name}
        onInput={(name) => onChange({ ...calendar, name })}
      />
    </Screen>
  );
}

/** Each icon tapped moves on to the next stripe, and then to the next door: a whole calendar is 72 taps. */
function DoorsEditor({ calendar, onChange }: EditorProps): JSX.Element {
  const [slot, setSlot] = useState(Math.max(0, calendar.doors.flat().indexOf(null)));
  const [door, stripe] = [Math.floor(slot / STRIPES), slot % STRIPES];
  function enter(icon: string | null): void {
    onChange(withIcon(calendar, door, stripe, icon));
    setSlot(Math.min(slot + 1, calendar.doors.length * STRIPES - 1));
  }
  return (
    <div class="columns tight">
      <Doors
        calendar={calendar}
        days={calendar.doors.map((_, at) => (at === calendar.start ? 1 : null))}
        current={door}
        onPick={(at) => setSlot(at * STRIPES)}
      />
      <div class="stack tight">
        <Choice
          label="The ringed door's icon on stripe"
          options={stripeOptions(calendar)}
          value={stripe}
          onChange={(at) => setSlot(door * STRIPES + at)}
        />
        <div class="palette">
          {calendar.stripes[stripe].marks.map(({ icon }) => (
            <button key={icon} type="button" aria-label={icon} onClick={() => enter(icon)}>
              <DoorIcon icon={icon} stripe={stripe} />
            </button>
          ))}
        </div>
        <div class="buttons">
          <Button onClick={() => enter(null)}>Unknown</Button>
          <Button pressed={door === calendar.start} onClick={() => onChange({ ...calendar, start: door })}>
            This is day 1
          </Button>
        </div>
      </div>
    </div>
  );
}

function NewIcon({ calendar, onChange }: EditorProps): JSX.Element {
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string>();
  function add(): void {
    const next: Calendar | InputError = attempt(() => withNewIcon(calendar, name));
    setProblem(next instanceof InputError ? next.message : undefined);
    if (next instanceof InputError) return;
    onChange(next);
    setName("");
  }
  return (
    <>
      <TextField label="A word or an emoji for it" keyboard="text" value={name} onInput={setName}>
        <Button onClick={add}>Add</Button>
      </TextField>
      <Problem message={problem} />
    </>
  );
}
