import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { plainText } from "../../input/text.ts";
import { sentence, t } from "../../words/say.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

interface FieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  /** Which keyboard a phone shows. */
  keyboard?: "numeric" | "decimal" | "text";
  /** Adds a ± button, since a phone's number pad has no minus. */
  signed?: boolean;
  /** One number is selected on focus, to be typed over. A list is added to. */
  isList?: boolean;
  /** More buttons beside it. */
  children?: ComponentChildren;
}

export function TextField({
  label,
  value,
  onInput,
  keyboard = "numeric",
  signed,
  isList,
  children,
}: FieldProps): JSX.Element {
  const id = useId();
  function flipSign(): void {
    const plain = plainText(value).trim();
    onInput(plain.startsWith("-") ? plain.slice(1) : `-${plain}`);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          value={value}
          inputMode={keyboard}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="done"
          onFocus={({ currentTarget }) => keyboard !== "text" && !isList && value !== "-" && currentTarget.select()}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
        {signed && <SignButton label={label} onClick={flipSign} />}
        {children}
      </div>
    </div>
  );
}

function SignButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <Button label={`${t("editor.sign")}: ${label}`} leavesFocus onClick={onClick}>
      <span class="sign">±</span>
    </Button>
  );
}

export function Problem({ message }: { message: string | undefined }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>{sentence(message)}</span>
    </p>
  );
}
