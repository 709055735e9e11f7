import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkDraft } from "../../calculator/draft.ts";
import { correctedFields, gameOf } from "../../coach/open-level.ts";
import { act, type Current, openAbove } from "../current.ts";
import { titleOf } from "../level/title.ts";
import type { Guidance } from "../level/use-guide.ts";
import { sentence } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { Screen } from "../parts/screen.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { Corrections } from "./corrections.tsx";
import { Doubts } from "./doubts.tsx";
import { DraftEditor } from "./draft-editor.tsx";
import { type Editing, EditorSheet } from "./editor-sheet.tsx";
import { outcomeIn } from "./outcome.ts";

interface EditViewProps {
  open: Current;
  guidance: Guidance;
  /** Left out until the level is complete. */
  onDone?: () => void;
}

export function EditView({ open, guidance, onDone }: EditViewProps): JSX.Element {
  const { level } = open;
  const [editing, setEditing] = useState<Editing>();
  const { problems } = checkDraft(level.draft);
  const dock = (
    <>
      <Button look="tile" icon="undo" disabled={level.undo.length === 0} onClick={() => act({ type: "undo" })}>
        Undo
      </Button>
      <Button look="tile" icon="redo" disabled={level.redo.length === 0} onClick={() => act({ type: "redo" })}>
        Redo
      </Button>
      {!onDone && !problems ? (
        <Button look="primary" icon="explore" onClick={() => openAbove("explore")}>
          Explore
        </Button>
      ) : (
        <Button look="primary" icon="check" disabled={!onDone} onClick={onDone}>
          Play it
        </Button>
      )}
    </>
  );
  const lacking = problems ? sentence(problems[0].message) : "Add a goal to solve it, or explore it without one.";
  return (
    <Screen title={titleOf(level.draft)} dock={dock}>
      <div class={`columns tight game-${gameOf(level)}`}>
        <section class="stack tight" aria-label="Answer">
          <Doubts open={open} onEdit={setEditing} />
          <h2 class="headline">{onDone ? "Tap anything to change it" : "Fill in the level"}</h2>
          <p class="note" role="status">
            {onDone ? (outcomeIn(guidance) ?? "\u00a0") : lacking}
          </p>
          <TaskStatus task={guidance.task} doing="Solving" />
        </section>
        <section class="stack tight" aria-label="The level">
          <DraftEditor open={open} problems={problems ?? []} onEdit={setEditing} />
          <Button look="quiet" icon="keyboard" onClick={() => setEditing("keys")}>
            Type or paste all the keys
          </Button>
          <Corrections open={open} />
          {correctedFields(level).length > 0 && (
            <Button look="quiet" icon="picture" onClick={() => act({ type: "restore" })}>
              Back to what was read
            </Button>
          )}
        </section>
      </div>
      {editing && (
        <EditorSheet
          key={editing}
          editing={editing}
          open={open}
          guidance={guidance}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Screen>
  );
}
