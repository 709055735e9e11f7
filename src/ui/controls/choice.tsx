import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Code } from "../../input/message.ts";
import { t } from "../../words/say.ts";

interface ChoiceProps<T> {
  label: string;
  /** For tabs, whose names say enough: only screen readers get the label. */
  hidesLabel?: boolean;
  /** Each value with its text, and perhaps a smaller line below that. */
  options: readonly (readonly [T, string, string?])[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few, side by side. */
export function Choice<T>({ label, hidesLabel, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "spoken" : undefined}>{label}</legend>
      <div>
        {options.map(([option, text, detail]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>
              {text}
              {detail && <small> {detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Options from a table of values and their messages' codes. */
export function inWords<T>(options: readonly (readonly [T, Code])[]): [T, string][] {
  return options.map(([value, code]) => [value, t(code)]);
}
