import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../words/say.ts";
import { navigate } from "../router.ts";
import { Button } from "./button.tsx";

interface ScreenProps {
  title: string;
  /** Where the arrow leads; the first screen unless given. */
  back?: { label: string; go: () => void };
  /** A button in the top corner. */
  corner?: ComponentChildren;
  /** Buttons that stay at the bottom, where the thumb is. */
  dock?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({
  title,
  back = { label: t("common.home"), go: () => navigate({}) },
  corner,
  dock,
  children,
}: ScreenProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader learns of the new screen from where the focus lands.
  useEffect(() => {
    scrollTo(0, 0);
    // This runs a frame late, and a quick player may be typing already.
    if (!document.activeElement?.matches("input, textarea")) heading.current?.focus({ preventScroll: true });
  }, []);
  useEffect(() => {
    document.title = `${title} · Calcsnap`;
  }, [title]);
  return (
    <>
      <header class="bar">
        <Button look="quiet" icon="back" label={back.label} onClick={back.go} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {corner}
      </header>
      <main class="stack">{children}</main>
      {dock && (
        <nav class="dock" aria-label={t("common.actions")}>
          {dock}
        </nav>
      )}
    </>
  );
}
