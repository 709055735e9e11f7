import type { ComponentChildren, JSX } from "preact";
import { buttonsOf, COLUMNS, type Field, MOST_CELLS, type Problem, textOf } from "../../calculator/draft.ts";
import { hasStore } from "../../calculator/rules/level.ts";
import { describeField } from "../../calculator/wording.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap, printedLabel } from "../parts/key-cap.tsx";
import { openDoubts, type Session } from "../session.ts";
import { Corrections } from "./corrections.tsx";
import type { Editing } from "./editor-sheet.tsx";
import "./editor.css";

interface DraftEditorProps {
  session: Session;
  problems: Problem[];
  onEdit: (editing: Editing) => void;
}

/** The draft, laid out like the game. Each part opens its editor. */
export function DraftEditor({ session, problems, onEdit }: DraftEditorProps): JSX.Element {
  const { entry, snapshot } = session;
  const { draft } = entry;
  const doubts = openDoubts(entry);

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
    const content = label ? <KeyCap label={label} /> : <Icon name="plus" />;
    return part(field, "cell", describeField(field), printedLabel(label), content);
  }

  const isFull = draft.cells.every((label) => label !== "") && draft.cells.length < MOST_CELLS;
  const cells = isFull ? [...draft.cells, ...new Array<string>(COLUMNS).fill("")] : draft.cells;
  return (
    <div class="stack tight">
      <div class="row">
        <h2>{entry.evidence.start ? "As read" : "The level"}</h2>
        <small>Tap anything to change it</small>
      </div>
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
      <Corrections session={session} />
      <Button look="quiet" icon="keyboard" onClick={() => onEdit("keys")}>
        Type or paste all the keys
      </Button>
    </div>
  );
}
