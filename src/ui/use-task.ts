import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../words/say.ts";
import type { JobOptions } from "../workers/bridge.ts";
import { MOMENT, messageFor } from "./notices.ts";

export interface Task<T> {
  status: "working" | "done" | "failed" | "cancelled";
  /** For a moment after the key changes this is still the old result, so that quick work does not flicker. */
  value?: T;
  /** Whether it has taken long enough to be worth showing. */
  isSlow?: boolean;
  /** The progress, or what went wrong. */
  message?: string;
  cancel: () => void;
  retry: () => void;
}

export type TaskState<T> = Omit<Task<T>, "cancel" | "retry">;

/** Runs background work and tells of its state, until the player cancels it or it is no longer wanted. */
export function startTask<T>(
  work: (options: JobOptions) => Promise<T>,
  onChange: (state: TaskState<T>) => void,
): { cancel: () => void; abandon: () => void } {
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => update({ status: "working", isSlow: true }), MOMENT);
  function update(next: TaskState<T>): void {
    clearTimeout(timer);
    if (!signal.aborted) onChange(next);
  }
  work({ signal, onProgress: (progress) => update({ status: "working", isSlow: true, message: say(progress) }) }).then(
    (value) => update({ status: "done", value }),
    (error) => signal.aborted || update({ status: "failed", message: messageFor(error) }),
  );
  return {
    cancel() {
      update({ status: "cancelled" });
      controller.abort();
    },
    abandon: () => controller.abort(),
  };
}

/** Runs background work, and runs it anew whenever `key`, taken as JSON, changes. */
export function useTask<T>(key: unknown, work: (options: JobOptions) => Promise<T>): Task<T> {
  const [state, setState] = useState<TaskState<T> & { run?: string }>({ status: "working" });
  const [retries, setRetries] = useState(0);
  const latest = useRef({ work, cancel() {} });
  latest.current.work = work;
  const run = JSON.stringify([key, retries]);

  // Not useEffect, which would let the worker idle until the next frame is painted.
  useLayoutEffect(() => {
    const { cancel, abandon } = startTask(latest.current.work, (next) => setState({ ...next, run }));
    latest.current.cancel = cancel;
    return abandon;
  }, [run]);

  const current: TaskState<T> = state.run === run ? state : { status: "working", value: state.value };
  return { ...current, cancel: () => latest.current.cancel(), retry: () => setRetries(retries + 1) };
}
