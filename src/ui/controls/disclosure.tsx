import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface DisclosureProps {
  summary: ComponentChildren;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Its children exist, and do their work, only while it is open. */
export function Disclosure({ summary, startsOpen = false, children }: DisclosureProps): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div class="stack tight">{children}</div>}
    </details>
  );
}
