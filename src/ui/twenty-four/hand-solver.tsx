import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { attempt, InputError } from "../../input/input-error.ts";
import { FACES, makePuzzleQuery, type Puzzle, parsePuzzle } from "../../twenty-four/hand.ts";
import { t } from "../../words/say.ts";
import { puzzles } from "../../workers/bridges.ts";
import { Button } from "../controls/button.tsx";
import { Choice, inWords } from "../controls/choice.tsx";
import { Problem, TextField } from "../controls/field.tsx";
import { LinkButton } from "../controls/link-button.tsx";
import { TaskStatus } from "../controls/task-status.tsx";
import { messageFor } from "../notices.ts";
import { useTask } from "../use-task.ts";
import { noteSolverAsked } from "./rounds.ts";
import { SolutionList } from "./solution-list.tsx";

const RULES = [
  [false, "game.everyCard"],
  [true, "game.countdownRules"],
] as const;

export function HandSolver({ onPlay }: { onPlay: (puzzle: Puzzle) => void }): JSX.Element {
  const [hand, setHand] = useState("");
  const [target, setTarget] = useState("24");
  const [countdown, setCountdown] = useState(false);
  const input =
    hand.trim() === "" || /^-?$/.test(target) ? undefined : attempt(() => parsePuzzle(hand, target, countdown));
  const puzzle = input instanceof InputError ? undefined : input;
  const task = useTask(puzzle, async (job) => puzzle && puzzles.run((api) => api.answerTo(puzzle), job));
  useLayoutEffect(() => void (task.value && noteSolverAsked()), [task.value]);
  return (
    <div class="stack tight">
      <TextField label={t("game.hand")} isList value={hand} onInput={setHand} />
      {/* A phone's number pad has no letters and no space bar. */}
      <div class="buttons">
        {[...FACES.keys()].map((face) => (
          <Button key={face} leavesFocus onClick={() => setHand(`${hand.trimEnd()} ${face} `.trimStart())}>
            {face}
          </Button>
        ))}
        <Button leavesFocus onClick={() => setHand(`${hand.trimEnd()} `)}>
          {t("game.space")}
        </Button>
      </div>
      <TextField label={t("game.target")} keyboard="decimal" signed value={target} onInput={setTarget} />
      <Choice label={t("common.rules")} hidesLabel options={inWords(RULES)} value={countdown} onChange={setCountdown} />
      {input instanceof InputError && <Problem message={messageFor(input)} />}
      <div aria-live="polite">
        <TaskStatus task={task} doing={t("task.solving")} />
        {puzzle && task.value && <SolutionList answer={task.value} />}
      </div>
      {puzzle && (
        <div class="buttons">
          <Button onClick={() => onPlay(puzzle)}>{t("game.play")}</Button>
          <LinkButton screen="24" query={makePuzzleQuery(puzzle)}>
            {t("game.share")}
          </LinkButton>
        </div>
      )}
    </div>
  );
}
