import type { JSX } from "preact";
import { type Draft, textOf, withText } from "../../calculator/draft.ts";
import type { Goal } from "../../calculator/rules/level.ts";
import { correctedFields, type LevelRecord, openEvidence } from "../../coach/level/record.ts";
import { wasRead } from "../../coach/level/sighting.ts";
import { describeField, describeNearMiss, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { solver } from "../../workers/bridges.ts";
import type { Solved } from "../../workers/solver.worker.ts";
import { act } from "../current.ts";
import { clearLabelOf } from "../guide/guide-words.ts";
import { Button } from "../parts/button.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { useTask } from "../use-task.ts";

const MOST_SUGGESTIONS = 3;

const edit = (puzzle: Draft): void => act({ type: "corrected", puzzle });

/** Second-best readings with which the level can be won. */
export function Suggestions({ record }: { record: LevelRecord }): JSX.Element {
  const draft = record.puzzle;
  const evidence = openEvidence(record);
  const { value = [] } = useTask([draft, evidence], (options) =>
    solver.run((api) => api.suggestionsFor(draft, evidence), options),
  );
  return (
    <>
      {value.slice(0, MOST_SUGGESTIONS).map(({ field, value: other }) => (
        <div key={field + other} class="card row">
          <p>
            {t("doubt.suggestion", {
              field: capitalised(describeField(field)),
              other: describeValue(field, other),
              read: describeValue(field, textOf(draft, field)),
            })}
          </p>
          <Button look={value.length === 1 ? "primary" : undefined} onClick={() => edit(withText(draft, field, other))}>
            {t("common.use", { value: describeValue(field, other) })}
          </Button>
        </div>
      ))}
    </>
  );
}

export function NoSolution({
  solved: { level, solutions, left },
  goal,
  record,
}: {
  solved: Solved;
  goal: Goal;
  record: LevelRecord;
}): JSX.Element {
  const task = useTask([level, goal], (options) =>
    solver.run((api) => api.nearMiss({ level, solutions, left }, goal), options),
  );
  // After a correction or a settled doubt, that is the likelier cause.
  const isAsRead = wasRead(record.source) && correctedFields(record).length + record.confirmed.length === 0;
  const moves = task.value?.longer?.moves;
  return (
    <>
      {isAsRead && <p>{t("answer.pressClr", { key: clearLabelOf(record) })}</p>}
      <TaskStatus task={task} doing={t("task.nearMiss")} />
      {task.value && describeNearMiss(task.value).map((line) => <p key={line}>{line}</p>)}
      {moves && (
        <Button look="quiet" onClick={() => edit({ ...record.puzzle, moves: String(moves) })}>
          {t("answer.allow", { moves })}
        </Button>
      )}
    </>
  );
}
