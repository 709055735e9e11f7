import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelOf } from "../../coach/level/puzzle.ts";
import { conflictsIn, openDoubts } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { keepAnswers } from "../collections/answers.ts";
import { useLayer } from "../controls/use-layer.ts";
import { type Current, current } from "../current.ts";
import { Editor } from "../editor/editor.tsx";
import { rejoin } from "../intake/arrival.ts";
import { NewPictureButton } from "../intake/picture-button.tsx";
import { AnswerScreen } from "./answer-screen.tsx";

/** A level's answer, or its editor. A picture's doubts come before the answer. */
export function LevelScreen({ open }: { open: Current }): JSX.Element {
  const { record } = open;
  const [view, setView] = useState<"answer" | "editor" | "editor over answer">(
    levelOf(record.puzzle) && openDoubts(record).length === 0 ? "answer" : "editor",
  );
  function showAnswer(): void {
    // A level that is not complete stays in the editor, or the digit that completes it would close that.
    const latest = (current.peek() as Current).record;
    setView(levelOf(latest.puzzle) ? "answer" : "editor");
    keepAnswers(latest);
    rejoin();
  }
  const isOverAnswer = view === "editor over answer";
  useLayer(isOverAnswer, showAnswer);
  if (view === "answer" && levelOf(record.puzzle) && conflictsIn(record).length === 0)
    return <AnswerScreen open={open} onEdit={() => setView("editor over answer")} />;
  return (
    <Editor
      open={open}
      onDone={showAnswer}
      onBack={isOverAnswer && levelOf(record.puzzle) ? showAnswer : undefined}
      retake={<NewPictureButton look="quiet">{t("editor.retake")}</NewPictureButton>}
    />
  );
}
