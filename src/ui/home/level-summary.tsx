import type { JSX } from "preact";
import type { Draft } from "../../calculator/draft.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { goalsOf } from "../../coach/open-level.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";

export function nameOf(draft: Draft): string {
  return draft.level === undefined ? `Goal ${goalsOf(draft).join(", ") || "?"}` : `Level ${draft.level}`;
}

interface LevelSummaryProps {
  draft: Draft;
  snapshot?: Snapshot;
  onOpen: () => void;
}

/** It shows no labels in a row, which would look like an answer. */
export function LevelSummary({ draft, snapshot, onOpen }: LevelSummaryProps): JSX.Element {
  const facts = [
    `Start ${draft.start || "?"}`,
    draft.level !== undefined && `goal ${goalsOf(draft).join(", ") || "?"}`,
    `${draft.moves || "?"} ${draft.moves === "1" ? "move" : "moves"}`,
  ];
  return (
    <button type="button" class="level-summary" onClick={onOpen}>
      {snapshot ? <img class="thumbnail" src={snapshot.url} alt="" /> : <Sketch draft={draft} />}
      <span>
        <strong>{nameOf(draft)}</strong> <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
    </button>
  );
}

/** For a level that has no picture: its keypad's colours. */
function Sketch({ draft }: { draft: Draft }): JSX.Element {
  return (
    <span class="thumbnail sketch">
      {draft.cells.slice(0, 9).map((label, cell) => (
        <i
          key={cell}
          style={label ? { background: `var(--key-${findKey(label)?.kind.colour ?? "unknown"})` } : undefined}
        />
      ))}
    </span>
  );
}
