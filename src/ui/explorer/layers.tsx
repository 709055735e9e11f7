import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../words/say.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { Button } from "../controls/button.tsx";
import { Disclosure } from "../controls/disclosure.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { useTask } from "../use-task.ts";

interface LayersProps {
  subject: Subject;
  byMoves: number[];
  onPick: (number: number) => void;
}

const PAGE = 60;

/** The numbers, grouped by the fewest moves that they take. */
export function Layers(props: LayersProps): JSX.Element {
  const most = Math.max(...props.byMoves);
  return (
    <div>
      {props.byMoves.map((count, moves) => (
        <Disclosure
          key={moves}
          summary={
            <span class="layer">
              <span>{t("level.moves", { moves })}</span>
              <span class="layer-bar">
                <span style={{ width: `${(100 * count) / most}%` }} />
              </span>
              <b>{formatNumber(count)}</b>
            </span>
          }
        >
          <Numbers {...props} moves={moves} />
        </Disclosure>
      ))}
    </div>
  );
}

function Numbers({ subject, byMoves, moves, onPick }: LayersProps & { moves: number }): JSX.Element {
  const [skip, setSkip] = useState(0);
  const task = useTask([subject, skip], (options) =>
    explorer.run((api) => api.numbersAt(subject, moves, skip, PAGE), options),
  );
  const count = byMoves[moves];
  return (
    <>
      <TaskStatus task={task} doing={t("task.listing")} />
      <div class="numbers">
        {task.value?.map((number) => (
          <Button key={number} onClick={() => onPick(number)}>
            {number}
          </Button>
        ))}
      </div>
      {count > PAGE && (
        <div class="row">
          <Button look="quiet" disabled={skip === 0} onClick={() => setSkip(skip - PAGE)}>
            {t("explorer.lower")}
          </Button>
          <small>{t("explorer.page", { first: skip + 1, last: Math.min(count, skip + PAGE), count })}</small>
          <Button look="quiet" disabled={skip + PAGE >= count} onClick={() => setSkip(skip + PAGE)}>
            {t("explorer.higher")}
          </Button>
        </div>
      )}
    </>
  );
}
