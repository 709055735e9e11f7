import type { JSX } from "preact";
import { buttonsOf, type Draft } from "../../calculator/draft.ts";
import { KeyCap } from "../parts/key-cap.tsx";

export function titleOf(draft: Draft): string {
  return `${draft.start || "?"} → ${draft.goals.join(", ") || "?"}`;
}

export function LevelSummary({ draft, onOpen }: { draft: Draft; onOpen: () => void }): JSX.Element {
  return (
    <button type="button" class="level-summary" onClick={onOpen}>
      <span>
        <strong>{titleOf(draft)}</strong>{" "}
        <small>
          {draft.level !== undefined && `Level ${draft.level} · `}
          {draft.moves || "?"} {draft.moves === "1" ? "move" : "moves"}
        </small>
      </span>
      <span class="small-keys">
        {buttonsOf(draft).map((label, index) => (
          <KeyCap key={index} label={label} />
        ))}
      </span>
    </button>
  );
}
