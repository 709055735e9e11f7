import type { JSX } from "preact";
import { parseGoal } from "../../calculator/notation/fields.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { hasKey } from "../../calculator/rules/level.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { t } from "../../words/say.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { Problem, TextField } from "../controls/field.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { SequenceTimeline } from "../guide/timeline.tsx";
import { messageFor } from "../notices.ts";
import { useTask } from "../use-task.ts";

interface NumberSearchProps {
  subject: Subject;
  text: string;
  showsPresses: boolean;
  onInput: (text: string) => void;
}

export function NumberSearch({ subject, text, showsPresses, onInput }: NumberSearchProps): JSX.Element {
  const goal = /^-?$/.test(text.trim()) ? undefined : attempt(() => parseGoal(text));
  const task = useTask([subject, text], async (options) =>
    goal === undefined || goal instanceof InputError
      ? undefined
      : { goal, sequence: await explorer.run((api) => api.sequenceTo(subject, goal), options) },
  );
  const found = task.value;
  const takesWords = hasKey(subject.level, KINDS.letters);
  return (
    <div class="stack tight">
      <TextField
        label={takesWords ? t("explorer.findWord") : t("explorer.find")}
        keyboard={takesWords ? "text" : "decimal"}
        signed
        value={text}
        onInput={onInput}
      />
      {goal instanceof InputError && <Problem message={messageFor(goal)} />}
      <TaskStatus task={task} doing={t("task.searching")} />
      <p role="status">
        {found &&
          (found.sequence
            ? t("explorer.takes", { goal: found.goal, moves: found.sequence.moves })
            : t("explorer.absent", { goal: found.goal }))}
      </p>
      {showsPresses && found?.sequence && <SequenceTimeline level={subject.level} sequence={found.sequence} />}
    </div>
  );
}
