import type { JSX } from "preact";
import { t } from "../../words/say.ts";
import type { Task } from "../use-task.ts";
import { Button } from "./button.tsx";
import { Problem } from "./field.tsx";

export function Busy({
  doing,
  detail,
  onCancel,
}: {
  doing: string;
  detail?: string;
  onCancel: () => void;
}): JSX.Element {
  return (
    <div class="working">
      <div>
        <strong role="status">{doing}…</strong>
        <progress aria-label={doing} />
        <small>{detail ?? "\u00a0"}</small>
      </div>
      <Button onClick={onCancel}>{t("common.cancel")}</Button>
    </div>
  );
}

/** What to show in place of a task's result: its progress, or why there is none. */
export function TaskStatus({ task, doing }: { task: Task<unknown>; doing: string }): JSX.Element | null {
  if (task.status === "done") return null;
  if (task.status === "working")
    return task.isSlow ? <Busy doing={doing} detail={task.message} onCancel={task.cancel} /> : null;
  return (
    <div class="row">
      {task.status === "failed" ? <Problem message={task.message} /> : <p role="status">{t("task.cancelled")}</p>}
      <Button onClick={task.retry}>{t("common.tryAgain")}</Button>
    </div>
  );
}
