import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../calculator/rules/level.ts";
import type { Solution } from "../../calculator/solver/solve.ts";
import { describeCount } from "../../calculator/wording.ts";
import { plural } from "../../input/text.ts";
import { solver } from "../../workers/bridges.ts";
import { Button } from "../parts/button.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { useTask } from "../use-task.ts";
import { Caveats } from "./caveats.tsx";
import { Presses, Tape } from "./tape.tsx";

interface Props {
  level: Level;
  solution: Solution;
}

const PAGE = 20;

export function OtherSolutions(props: Props): JSX.Element {
  return (
    <Disclosure summary="Other solutions">
      <SolutionList {...props} />
    </Disclosure>
  );
}

function SolutionList({ level, solution }: Props): JSX.Element {
  const [listed, setListed] = useState(PAGE);
  const task = useTask(listed, async (options) => ({
    list: await solver.run((api) => api.allSolutions(level, solution, listed), options),
  }));
  const list = task.value?.list;
  return (
    <>
      <TaskStatus task={task} doing="Counting" />
      {task.value && <p role="status">{describeCount(list, level.moves)}</p>}
      {list?.ways.map((way, index) => (
        <Disclosure
          key={index}
          summary={
            <>
              <Presses steps={way.steps} /> <small class="end">{plural(way.moves, "move")}</small>
            </>
          }
        >
          <Tape start={level.start} steps={way.steps} />
          <Caveats way={way} storeIsFree={solution.storeIsFree} />
        </Disclosure>
      ))}
      {list && list.ways.length < Number(list.count) && (
        <Button onClick={() => setListed(listed + PAGE)}>Show more</Button>
      )}
    </>
  );
}
