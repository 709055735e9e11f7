import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../calculator/rules/level.ts";
import { byIdea } from "../../calculator/solver/ideas.ts";
import type { Sequence } from "../../calculator/solver/steps.ts";
import { describeCount } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { solver } from "../../workers/bridges.ts";
import type { Advised } from "../../workers/solver.worker.ts";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { hintsOnly } from "../guide/hint-mode.tsx";
import { Presses, SequenceTimeline } from "../guide/timeline.tsx";
import { useTask } from "../use-task.ts";

/** How many are fetched and sorted, and how many of those are shown at a time. */
const [FETCHED, PAGE] = [300, 20];

/** With hints only, they are counted but not listed until the player asks. */
export function OtherSolutions({
  level,
  solutions,
  left,
  solution,
  onClose,
}: Advised & { onClose: () => void }): JSX.Element {
  const [isHidden, setHidden] = useState(hintsOnly.value);
  const task = useTask(isHidden, async (options) => ({
    list: await solver.run(
      (api) => api.allSolutions({ level, solutions, left }, solution, isHidden ? 0 : FETCHED),
      options,
    ),
  }));
  const list = task.value?.list;
  const { sequences, detours } = byIdea(list?.sequences ?? []);
  const edition = { ...level, storeIsFree: solution.storeIsFree };
  return (
    <Sheet title={t("play.others")} onClose={onClose}>
      <TaskStatus task={task} doing={t("task.counting")} />
      {task.value && <p role="status">{describeCount(list, level.moves)}</p>}
      {list && isHidden && <Button onClick={() => setHidden(false)}>{t("play.giveAway")}</Button>}
      <Sequences level={edition} sequences={sequences} />
      {detours.length > 0 && (
        <Disclosure summary={t("play.detours", { count: detours.length })}>
          <Sequences level={edition} sequences={detours} />
        </Disclosure>
      )}
    </Sheet>
  );
}

function Sequences({ level, sequences }: { level: Level; sequences: readonly Sequence[] }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const summaryOf = ({ steps, moves }: Sequence): JSX.Element => (
    <>
      <Presses steps={steps} /> <small class="end">{t("level.moves", { moves })}</small>
    </>
  );
  return (
    <div>
      {sequences.slice(0, shown).map((sequence, index) => (
        <Disclosure key={index} summary={summaryOf(sequence)}>
          <SequenceTimeline level={level} sequence={sequence} />
        </Disclosure>
      ))}
      {shown < sequences.length && <Button onClick={() => setShown(shown + PAGE)}>{t("common.showMore")}</Button>}
    </div>
  );
}
