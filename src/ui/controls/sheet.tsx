import { computed, signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../words/say.ts";
import { Button } from "./button.tsx";
import { useLayer } from "./use-layer.ts";

interface SheetProps {
  title: string;
  onClose: () => void;
  /** What Enter does in the last field. Unless given, it closes the sheet. */
  onSubmit?: () => void;
  /** Buttons at the bottom, where the thumb is. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

const openSheets = signal<string[]>([]);
export const topSheet = computed(() => openSheets.value.at(-1));

/** What floats over any screen. A sheet would cover it, so the top one shows it. */
export const Floating = createContext<ComponentChildren>(null);

/** A dialog that rises from the bottom of a phone, and stays above its keyboard. */
export function Sheet({ title, onClose, onSubmit = onClose, actions, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const floating = useContext(Floating);
  useLayer(true, onClose);
  useLayoutEffect(() => {
    openSheets.value = [...openSheets.peek(), titleId];
    return () => {
      openSheets.value = openSheets.peek().filter((id) => id !== titleId);
    };
  }, [titleId]);

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    element?.querySelector<HTMLElement>(".focus-first input, .focus-first textarea")?.focus();
    // iOS lays its keyboard over the page without making the page any shorter.
    function avoidKeyboard(): void {
      const { height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
      element?.style.setProperty("--keyboard", `${Math.max(0, innerHeight - height - offsetTop)}px`);
    }
    visualViewport?.addEventListener("resize", avoidKeyboard);
    return () => {
      visualViewport?.removeEventListener("resize", avoidKeyboard);
      setTimeout(
        () =>
          opener instanceof HTMLElement &&
          !document.querySelector("dialog[open]") &&
          opener.focus({ preventScroll: true }),
      );
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const inputs = [...(dialog.current?.querySelectorAll("input") ?? [])];
    const unfilled = inputs.slice(inputs.indexOf(event.target) + 1).find(({ value }) => value === "");
    if (unfilled) unfilled.focus();
    else onSubmit();
  }

  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onClose={onClose}
      onKeyDown={onKeyDown}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" icon="close" label={t("common.close")} onClick={onClose} />
      </div>
      <div class="sheet-body stack">{children}</div>
      {topSheet.value === titleId && floating}
      {actions && <div class="sheet-actions">{actions}</div>}
    </dialog>
  );
}
