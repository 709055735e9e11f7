import type { JSX } from "preact";
import { parseDisplay } from "../../calculator/notation/fields.ts";
import { attempt, InputError } from "../../input/input-error.ts";
import { plural } from "../../input/text.ts";
import { explorer } from "../../workers/bridges.ts";
import type { Subject } from "../../workers/explorer.worker.ts";
import { WayTape } from "../level/tape.tsx";
import { Problem, TextField } from "../parts/field.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { useTask } from "../use-task.ts";

interface NumberSearchProps {
  subject: Subject;
  text: string;
  showsWay: boolean;
  onInput: (text: string) => void;
}

export function NumberSearch({ subject, text, showsWay, onInput }: NumberSearchProps): JSX.Element {
  const number = /^-?$/.test(text.trim()) ? undefined : attempt(() => parseDisplay(text, "what you look for"));
  const task = useTask([subject, text], async (options) =>
    typeof number === "number"
      ? { number, way: await explorer.run((api) => api.wayTo(subject, number), options) }
      : undefined,
  );
  const found = task.value;
  return (
    <div class="stack tight">
      <TextField label="Find a number" keyboard="decimal" signed value={text} onInput={onInput} />
      {number instanceof InputError && <Problem message={number.message} />}
      <TaskStatus task={task} doing="Searching" />
      <p role="status">
        {found &&
          (found.way
            ? `${found.number} takes ${plural(found.way.moves, "move")}.`
            : `${found.number} is not among them.`)}
      </p>
      {showsWay && found?.way && <WayTape level={subject.level} way={found.way} />}
    </div>
  );
}
