import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  look?: "primary" | "quiet" | "tile";
  icon?: IconName;
  /** The name of a button that has no text, or too little. */
  label?: string;
  /** Shows only the icon, where there is no room for the text. */
  isBare?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  /** Leaves the focus in a field, so that a phone's keyboard stays open. */
  leavesFocus?: boolean;
  /** Whether a double tap counts as one. */
  once?: boolean;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({
  look,
  icon,
  label,
  isBare,
  pressed,
  disabled,
  leavesFocus,
  once,
  onClick,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      aria-label={label}
      title={isBare ? String(children) : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      data-once={once || undefined}
      onMouseDown={(event) => leavesFocus && event.preventDefault()}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {isBare ? <span class="spoken">{children}</span> : children}
    </button>
  );
}

interface FileButtonProps extends ButtonProps {
  accept?: string;
  /** Goes straight to the phone's camera app. */
  capture?: boolean;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ accept, capture, multiple, onFiles, onClick, ...button }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function choose(): void {
    input.current?.click();
    onClick?.();
  }
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    if (files.length > 0) onFiles(files);
    // Choosing the same file again must count as a change.
    currentTarget.value = "";
  }
  return (
    <>
      <Button {...button} onClick={choose} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        capture={capture ? "environment" : undefined}
        onChange={take}
      />
    </>
  );
}
