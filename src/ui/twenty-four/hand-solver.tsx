import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, InputError } from "../../input/input-error.ts";
import { parseHand, parseTarget } from "../../twenty-four/hand.ts";
import { puzzles } from "../../workers/bridges.ts";
import { Button } from "../parts/button.tsx";
import { Problem, TextField } from "../parts/field.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { useTask } from "../use-task.ts";
import { SolutionList } from "./solution-list.tsx";

export function HandSolver(): JSX.Element {
  const [hand, setHand] = useState("");
  const [target, setTarget] = useState("24");
  const input =
    hand.trim() === "" || /^-?$/.test(target) ? undefined : attempt(() => [parseHand(hand), parseTarget(target)]);
  const isReady = Array.isArray(input);
  const task = useTask([hand, target], async (job) =>
    isReady ? puzzles.run((api) => api.solveHand(hand, target), job) : undefined,
  );
  return (
    <div class="columns">
      <div class="stack tight">
        <TextField label="Up to six cards, such as 3 3 8 8" value={hand} onInput={setHand}>
          {/* A phone's number pad has no space bar. */}
          <Button leavesFocus onClick={() => setHand(`${hand.trimEnd()} `)}>
            Next card
          </Button>
        </TextField>
        <TextField label="Target" keyboard="decimal" signed value={target} onInput={setTarget} />
        {input instanceof InputError && <Problem message={input.message} />}
      </div>
      <div aria-live="polite">
        <TaskStatus task={task} doing="Solving" />
        {isReady && task.value && <SolutionList solutions={task.value} />}
      </div>
    </div>
  );
}
