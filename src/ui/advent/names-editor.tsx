import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Calendar } from "../../advent/calendar.ts";
import { iconsIn, withIconRenamed, withNewIcon } from "../../advent/edits.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Problem, TextField } from "../controls/field.tsx";
import { messageFor } from "../notices.ts";
import { uniqueName } from "../unique-name.ts";
import { namesBesides } from "./calendars.ts";
import { DoorIcon, hasShape } from "./door-icon.tsx";
import type { EditorProps } from "./editing.ts";

/** The calendar's name, and the icons that the player has added. */
export function NamesEditor({ id, calendar, onChange }: EditorProps & { id: string }): JSX.Element {
  function named(text: string): Calendar {
    const name = text.trim();
    if (name === "") throw new InputError("calendar.unnamed");
    if (uniqueName(name, namesBesides(id)) !== name) throw new InputError("calendar.nameTaken");
    return { ...calendar, name };
  }
  const added = iconsIn(calendar).filter((icon) => !hasShape(icon));
  return (
    <>
      <NameField key={calendar.name} label={t("common.name")} name={calendar.name} edit={named} onChange={onChange} />
      {added.map((icon) => (
        <NameField
          key={icon}
          label={t("entering.icon", { icon })}
          name={icon}
          edit={(name) => withIconRenamed(calendar, icon, name)}
          onChange={onChange}
        >
          <span class="icon-hint">
            <DoorIcon calendar={calendar} icon={icon} stripe={0} />
          </span>
          <Button
            icon="trash"
            label={t("common.deleteNamed", { name: icon })}
            onClick={() => onChange(withIconRenamed(calendar, icon, null))}
          />
        </NameField>
      ))}
      <NameField
        key={added.length}
        label={t("entering.missing")}
        name=""
        edit={(name) => withNewIcon(calendar, name)}
        onChange={onChange}
      />
    </>
  );
}

interface NameFieldProps {
  label: string;
  name: string;
  edit: (name: string) => Calendar;
  onChange: (calendar: Calendar) => void;
  children?: JSX.Element[];
}

/** A name counts once it is whole, since half of one may be another's. */
function NameField({ label, name, edit, onChange, children }: NameFieldProps): JSX.Element {
  const [text, setText] = useState(name);
  const next = text === name ? undefined : attempt(() => edit(text));
  function save(event?: Event): void {
    event?.preventDefault();
    if (next && !(next instanceof InputError)) onChange(next);
  }
  return (
    <form class="stack tight" onSubmit={save} onFocusOut={() => name !== "" && save()}>
      <TextField label={label} keyboard="text" value={text} onInput={setText}>
        {name === "" ? <Button onClick={save}>{t("entering.add")}</Button> : children}
      </TextField>
      <Problem message={next instanceof InputError ? messageFor(next) : undefined} />
    </form>
  );
}
