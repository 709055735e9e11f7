/** The guide for the open level. It is kept up to date outside any screen, since the floating window outlives them. */
import { computed, effect, signal } from "@preact/signals";
import type { Level } from "../../calculator/rules/level.ts";
import type { Edition } from "../../coach/advice/outlook.ts";
import type { Path } from "../../coach/level/attempt.ts";
import { levelOf } from "../../coach/level/puzzle.ts";
import { chosenGoal, conflictsIn, progressIn } from "../../coach/level/record.ts";
import { solver } from "../../workers/bridges.ts";
import type { Advised } from "../../workers/solver.worker.ts";
import { act, current } from "../current.ts";
import { language } from "../language.ts";
import { startTask, type Task, type TaskState } from "../use-task.ts";
import { type Guide, guideFor } from "./guide.ts";
import { hintsOnly } from "./hint-mode.tsx";

type AdviceRequest = [level: Level, goal: string, path: Path, edition: Edition];

/** As JSON, so that a change which leaves it the same starts no work. */
const request = computed((): string | undefined => {
  const record = current.value?.record;
  const level = record && levelOf(record.puzzle);
  if (!level) return undefined;
  const { storeIsFree, failed } = record.attempt;
  return JSON.stringify([level, chosenGoal(record), progressIn(record).path, { storeIsFree, failed }]);
});

const state = signal<TaskState<Advised> & { request?: string }>({ status: "done" });
const retries = signal(0);
let cancel = (): void => {};

effect(() => {
  retries.value;
  const asked = request.value;
  if (asked === undefined) return undefined;
  const [level, goal, path, edition]: AdviceRequest = JSON.parse(asked);
  const task = startTask(
    (options) => solver.run((api) => api.advise(level, goal, path, edition), options),
    (next) => {
      state.value = { ...next, request: asked };
    },
  );
  cancel = task.cancel;
  return task.abandon;
});

/** The work that the guide waits for. */
export const advising = computed((): Task<unknown> => {
  const isOurs = state.value.request === request.value;
  const waiting: TaskState<unknown> = { status: request.value === undefined ? "done" : "working" };
  return { ...(isOurs ? state.value : waiting), cancel: () => cancel(), retry: () => retries.value++ };
});

let latest: Guide | undefined;

/** For the moment that new advice on the same level takes, the old guide stays, so that nothing flickers. */
export const guide = computed((): Guide | undefined => {
  language.value;
  const [record, { value, request: answered }] = [current.value?.record, state.value];
  // No answer is shown while a picture and the player disagree.
  if (record && conflictsIn(record).length > 0) return undefined;
  if (!record || !value || JSON.stringify(value.level) !== JSON.stringify(levelOf(record.puzzle))) return undefined;
  if (answered === request.value) latest = guideFor(record, value, hintsOnly.value);
  return latest?.level === value.level ? latest : undefined;
});

/** One press or hint on or back, for controls that have only two directions. */
export function stepGuide(direction: "forward" | "backward"): void {
  act(...(guide.peek()?.[direction] ?? []));
}
