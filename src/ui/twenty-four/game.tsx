import type { JSX } from "preact";
import * as v from "valibot";
import { type DealOptions, DIFFICULTIES, randomSeed } from "../../twenty-four/deal.ts";
import { puzzles } from "../../workers/bridges.ts";
import { Choice } from "../parts/choice.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { remembered } from "../storage/remembered.ts";
import { useTask } from "../use-task.ts";
import { Round } from "./round.tsx";

const dealOptions = remembered<DealOptions>(
  "deal",
  v.object({ highest: v.picklist([9, 13]), wanted: v.picklist([...DIFFICULTIES, "solvable", "any"]) }),
  { highest: 9, wanted: "solvable" },
);

/** The hand stays until a new one is asked for. */
const dealSeed = remembered("seed", v.pipe(v.number(), v.integer()), 0);

function dealAgain(): void {
  dealSeed.value = randomSeed();
}

const WANTED = [
  ["solvable", "Mixed"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["any", "Any"],
] as const;

const HIGHEST = [
  [9, "1 to 9"],
  [13, "1 to 13"],
] as const;

export function Game(): JSX.Element {
  if (dealSeed.peek() === 0) dealAgain();
  const seed = dealSeed.value;
  const options = dealOptions.value;
  const task = useTask([seed, options], (job) => puzzles.run((api) => api.deal(seed, options), job));
  function set(change: Partial<DealOptions>): void {
    dealOptions.value = { ...options, ...change };
  }
  return (
    <div class="columns">
      <TaskStatus task={task} doing="Dealing" />
      {task.value && <Round key={task.value.hand.join()} deal={task.value} onNext={dealAgain} />}
      <div class="stack tight">
        <Choice label="Difficulty" options={WANTED} value={options.wanted} onChange={(wanted) => set({ wanted })} />
        {options.wanted === "any" && <p class="note">Any deal, even one with no solution. Give up to find out.</p>}
        <Choice label="Cards" options={HIGHEST} value={options.highest} onChange={(highest) => set({ highest })} />
      </div>
    </div>
  );
}
