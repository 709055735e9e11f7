import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Checked, checkDraft } from "../../calculator/draft.ts";
import type { Solution } from "../../calculator/solver/solve.ts";
import { describePress, headline, outcomeOf } from "../../calculator/wording.ts";
import { Doubts } from "../editor/doubts.tsx";
import { DraftEditor } from "../editor/draft-editor.tsx";
import { type Editing, EditorSheet } from "../editor/editor-sheet.tsx";
import { PictureButton } from "../intake/picture-button.tsx";
import { sentence } from "../notices.ts";
import { Button } from "../parts/button.tsx";
import { Screen } from "../parts/screen.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { openExplorer, type Session, undoEdit } from "../session.ts";
import { useTask } from "../use-task.ts";
import { Answer, hintsOnly } from "./answer.tsx";
import { ShareSheet } from "./share-sheet.tsx";
import { type Solved, solveLevel } from "./solutions.ts";
import "./level.css";

export function LevelScreen({ session }: { session: Session }): JSX.Element {
  const { entry } = session;
  const [editing, setEditing] = useState<Editing>();
  const [isSharing, setSharing] = useState(false);
  const checked = checkDraft(entry.draft);
  const level = checked.level?.goals.length ? checked.level : undefined;
  const task = useTask(level, async (options) => level && solveLevel(level, options));
  const solved = level && task.value;

  function toggleHints(): void {
    hintsOnly.value = !hintsOnly.value;
    scrollTo(0, 0);
  }
  const dock = (
    <>
      <Button look="tile" icon="hint" pressed={hintsOnly.value} onClick={toggleHints}>
        Hints
      </Button>
      <Button look="tile" icon="explore" disabled={!checked.level} onClick={openExplorer}>
        Explore
      </Button>
      <Button look="tile" icon="undo" disabled={session.undo.length === 0} onClick={undoEdit}>
        Undo
      </Button>
      <PictureButton look="primary">Next level</PictureButton>
    </>
  );
  const share = <Button look="quiet" icon="share" label="Share" disabled={!solved} onClick={() => setSharing(true)} />;
  return (
    <Screen
      title={entry.draft.level === undefined ? "Your level" : `Level ${entry.draft.level}`}
      corner={share}
      dock={dock}
    >
      <p class="spoken" role="status">
        {solved && task.status === "done" && announcement(solved)}
      </p>
      <div class="columns">
        <section class="stack tight" aria-label="Answer" aria-busy={task.status === "working"}>
          {level ? <TaskStatus task={task} doing="Solving" /> : <Unfinished checked={checked} />}
          {solved && <Answer {...solved} entry={entry} />}
        </section>
        <section class="stack" aria-label="The level">
          <Doubts session={session} onEdit={setEditing} />
          <DraftEditor session={session} problems={checked.problems ?? []} onEdit={setEditing} />
        </section>
      </div>
      {editing && (
        <EditorSheet
          key={editing}
          editing={editing}
          session={session}
          outcome={solved?.solutions.map((solution) => outcomeOf(solved.level, solution)).join(". ")}
          onClose={() => setEditing(undefined)}
        />
      )}
      {isSharing && solved && <ShareSheet {...solved} draft={entry.draft} onClose={() => setSharing(false)} />}
    </Screen>
  );
}

function announcement({ level, solutions }: Solved): string {
  const pressesOf = ({ steps }: Solution): string => (hintsOnly.value ? "" : steps.map(describePress).join(", "));
  return solutions
    .map((solution) => `Goal ${solution.goal}. ${headline(solution, level.moves)}. ${pressesOf(solution)}`)
    .join(". ");
}

function Unfinished({ checked }: { checked: Checked }): JSX.Element {
  return (
    <>
      <h2 class="headline">Fill in the level</h2>
      <p class="note">
        {checked.problems
          ? sentence(checked.problems[0].message)
          : "Add a goal to solve it, or explore it without one."}
      </p>
    </>
  );
}
