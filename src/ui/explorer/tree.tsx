import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../words/say.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { Presses } from "../guide/timeline.tsx";
import { useTask } from "../use-task.ts";

const PAGE = 40;

export function NumberTree({ subject }: { subject: Subject }): JSX.Element {
  return (
    <div class="tree">
      <p class="note">{t("explorer.aboutTree")}</p>
      <Disclosure summary={<b>{subject.level.start}</b>} startsOpen>
        <Branches subject={subject} number={subject.level.start} />
      </Disclosure>
    </div>
  );
}

function Branches({ subject, number }: { subject: Subject; number: number }): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const task = useTask([subject, most], (options) =>
    explorer.run((api) => api.branchesOf(subject, number, most + 1), options),
  );
  const branches = task.value ?? [];
  return (
    <div class="branches">
      <TaskStatus task={task} doing={t("task.opening")} />
      {branches.slice(0, most).map((branch) => {
        const summary = (
          <>
            <Presses steps={branch.steps} /> <b>{branch.number}</b>
            {branch.leadsToGoal && (
              <span class="tag">
                {subject.level.goals.includes(branch.number) ? t("editor.goal") : t("explorer.toGoal")}
              </span>
            )}
          </>
        );
        return branch.children > 0 ? (
          <Disclosure key={branch.number} summary={summary}>
            <Branches subject={subject} number={branch.number} />
          </Disclosure>
        ) : (
          <p key={branch.number} class="leaf">
            {summary}
          </p>
        );
      })}
      {branches.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("common.showMore")}</Button>}
    </div>
  );
}
