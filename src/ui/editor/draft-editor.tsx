import type { ComponentChildren, JSX } from "preact";
import { buttonsOf, COLUMNS, type Field, MOST_CELLS, type Problem, textOf } from "../../calculator/draft.ts";
import { hasStore } from "../../calculator/rules/level.ts";
import { describeField } from "../../calculator/wording.ts";
import { openDoubts } from "../../coach/open-level.ts";
import type { Current } from "../current.ts";
import { KeyCap, printedLabel } from "../parts/key-cap.tsx";
import type { Editing } from "./editor-sheet.tsx";
import "./editor.css";

interface DraftEditorProps {
  open: Current;
  problems: Problem[];
  onEdit: (editing: Editing) => void;
}

/** The draft, laid out like the game. Each part opens its editor. */
export function DraftEditor({ open, problems, onEdit }: DraftEditorProps): JSX.Element {
  const { level, snapshot } = open;
  const { draft } = level;
  const doubts = openDoubts(level);

  function markOf(field: Field): string {
    if (textOf(draft, field) !== "" && problems.some((problem) => problem.field === field)) return "invalid";
    return doubts.includes(field) ? "doubtful" : "";
  }
  /** Its spoken name repeats what it shows, so that voice control finds it. */
  function part(field: Field, look: string, name: string, text: string, children: ComponentChildren): JSX.Element {
    const mark = markOf(field);
    const label = `${name}: ${text || "none"}${mark && `, ${mark}`}`;
    return (
      <button key={field} type="button" class={`${look} ${mark}`} aria-label={label} onClick={() => onEdit(field)}>
        {children}
      </button>
    );
  }
  function box(field: Field, name: string, text: string, look = "counter"): JSX.Element {
    const content = (
      <>
        <small>{name}</small> <b>{text || "?"}</b>
      </>
    );
    return part(field, look, name.toLowerCase(), text, content);
  }
  function key(label: string, cell: number): JSX.Element {
    const field: Field = `cells.${cell}`;
    const content = label ? <KeyCap label={label} /> : <small>No key</small>;
    return part(field, label ? "cell" : "cell vacant", describeField(field), printedLabel(label) || "no key", content);
  }

  const isFull = draft.cells.every((label) => label !== "") && draft.cells.length < MOST_CELLS;
  const cells = isFull ? [...draft.cells, ...new Array<string>(COLUMNS).fill("")] : draft.cells;
  return (
    <div class="calculator">
      <div class="draft-top">
        <div class="lcd counters">
          {box("moves", "Moves", draft.moves)}
          {box("goals", "Goal", draft.goals.filter(Boolean).join(", "))}
          {box("start", "Start", draft.start, "start")}
          {box("portal", "Portal", draft.portal ? `${draft.portal.entry} → ${draft.portal.exit}` : "none", "extra")}
          {hasStore({ buttons: buttonsOf(draft) }) && box("stored", "Store", draft.stored || "empty", "extra")}
        </div>
        {snapshot && (
          <button type="button" class="snapshot" onClick={() => onEdit("picture")}>
            <img src={snapshot.url} alt="Enlarge what was read" />
          </button>
        )}
      </div>
      <div class="keypad">{cells.map(key)}</div>
    </div>
  );
}
