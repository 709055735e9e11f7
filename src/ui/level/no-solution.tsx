import type { JSX } from "preact";
import { type Draft, textOf, withText } from "../../calculator/draft.ts";
import { type LevelRecord, openEvidence } from "../../coach/level/record.ts";
import { wasRead } from "../../coach/level/sighting.ts";
import { columnsIn } from "../../vision/reading.ts";
import { describeField, describeNearMiss, describeValue } from "../../words/levels.ts";
import { capitalised, t } from "../../words/say.ts";
import { solver } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { act } from "../current.ts";
import type { Guide } from "../guide/guide.ts";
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
              field: capitalised(describeField(field, columnsIn(record.source?.evidence))),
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

/** What to do about a level that cannot be won. */
export function NoSolution({ guide, onCheck }: { guide: Guide; onCheck: () => void }): JSX.Element {
  const { record, level, solution, needsClear, notes } = guide;
  const isEditionAtFault = solution.status === "solved";
  if (!isEditionAtFault && !wasRead(record.source)) return <NearMisses guide={guide} />;
  const why = needsClear
    ? t("answer.halfway", { start: level.start, goal: solution.goal, moves: level.moves })
    : t("answer.fromItsStart");
  return (
    <>
      <p>{isEditionAtFault ? notes.join(" ") : why}</p>
      <div class="buttons">
        <Button icon="edit" onClick={onCheck}>
          {t("doubt.checkReading")}
        </Button>
        {isEditionAtFault && <Button onClick={() => act({ type: "editionForgotten" })}>{t("common.tryAgain")}</Button>}
      </div>
    </>
  );
}

/** The game allows no more moves than it shows, so this is only for a level that was typed. */
function NearMisses({ guide: { level, solutions, left, solution, record } }: { guide: Guide }): JSX.Element {
  const task = useTask([level, solution.goal], (options) =>
    solver.run((api) => api.nearMiss({ level, solutions, left }, solution.goal), options),
  );
  const moves = task.value?.longer?.moves;
  return (
    <>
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
