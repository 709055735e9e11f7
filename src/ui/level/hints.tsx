import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keyCells } from "../../calculator/draft.ts";
import { type Play, placesFor, play } from "../../calculator/play.ts";
import type { Move } from "../../calculator/rules/calculator.ts";
import { labelOf } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import type { Solution } from "../../calculator/solver/solve.ts";
import type { Step } from "../../calculator/solver/steps.ts";
import { describePlace, describePress } from "../../calculator/wording.ts";
import { solver } from "../../workers/bridges.ts";
import { Button } from "../parts/button.tsx";
import { KeyCap } from "../parts/key-cap.tsx";
import { TaskStatus } from "../parts/task-status.tsx";
import { useLongPress } from "../parts/use-long-press.ts";
import { useTask } from "../use-task.ts";
import { Picked } from "./picked.tsx";
import { usePresses } from "./use-presses.ts";
import "./hints.css";

interface HintsProps {
  level: Level;
  solution: Solution;
  cells: string[];
}

/** The game's keypad to try presses on, which lights one press at a time when asked. */
export function Hints({ level: given, solution, cells }: HintsProps): JSX.Element {
  const level = { ...given, goals: [solution.goal], storeIsFree: solution.storeIsFree };
  const [moves, setMoves] = usePresses(level);
  const [isRevealed, setRevealed] = useState(false);
  /** The button that is waiting for its place to be picked. */
  const [picking, setPicking] = useState<number>();

  const state = play(level, solution.goal, moves);
  const { position, movesLeft, keys } = state;
  const task = useTask(moves, async (options) =>
    state.status === "playing"
      ? (await solver.run((api) => api.solve({ ...level, moves: movesLeft }, position), options))[0]
      : undefined,
  );
  const outlook = task.status === "done" ? task.value : undefined;
  const hint = isRevealed ? outlook?.steps[0] : undefined;
  const isOver = state.status !== "playing" || movesLeft === 0;

  function go(next: Move[], reveal = false): void {
    setMoves(next);
    setRevealed(reveal);
    setPicking(undefined);
  }
  function tap(button: number): void {
    if (hint?.hold && hint.index === button) hold();
    else if (placesFor(keys[button], position.display).length > 0) setPicking(button === picking ? undefined : button);
    else if (!keys[button].kind.places) go([...moves, { button, place: 0, hold: false }]);
  }
  function nextHint(): void {
    if (hint) go([...moves, { button: hint.index, place: hint.place ?? 0, hold: hint.hold ?? false }], true);
    else go(moves, true);
  }

  const store = keys.findIndex(({ kind }) => kind === KINDS.store);
  const hold = (): void => go([...moves, { button: store, place: 0, hold: true }]);
  const storeHandlers = useLongPress(() => tap(store), hold);
  const buttonAt = (cell: number): number => keyCells({ cells }).indexOf(cell);
  return (
    <div class="hints stack tight">
      <div class="calculator">
        <div class="lcd play-display">
          <small>
            Moves: {movesLeft} · Goal: {solution.goal}
            {position.memory !== NOTHING && ` · Store: ${position.memory}`}
            {position.lock > 0 && ` · Locked: ${describePlace(position.lock)}`}
          </small>
          <b>{state.status === "error" ? "ERROR" : state.status === "won" ? solution.goal : position.display}</b>
          <p role="status">
            {picking === undefined ? verdict(state, outlook, hint) : `Pick a place for ${labelOf(keys[picking])}.`}
          </p>
        </div>
        {picking !== undefined && (
          <div class="buttons">
            {placesFor(keys[picking], position.display).map((place) => (
              <Button
                key={place}
                look={hint?.index === picking && hint.place === place ? "primary" : undefined}
                onClick={() => go([...moves, { button: picking, place, hold: false }])}
              >
                <Picked label={labelOf(keys[picking])} display={position.display} place={place} />
              </Button>
            ))}
          </div>
        )}
        <div class="keypad">
          {cells.map((_, cell) => {
            const button = buttonAt(cell);
            if (!keys[button]) return <span key={cell} class="cell" />;
            const look = hint ? (hint.index === button ? "lit" : "dimmed") : "";
            return (
              <button
                key={cell}
                type="button"
                class={`cell ${look}`}
                disabled={isOver}
                {...(button === store ? storeHandlers : { onClick: () => tap(button) })}
              >
                <KeyCap label={labelOf(keys[button])} />
              </button>
            );
          })}
        </div>
      </div>
      <TaskStatus task={task} doing="Checking" />
      <div class="buttons">
        <Button
          look="primary"
          icon="hint"
          disabled={isOver || (outlook && outlook.status !== "solved")}
          onClick={nextHint}
        >
          {hint ? "Next hint" : "Show a hint"}
        </Button>
        {store >= 0 && (
          <Button disabled={isOver} onClick={hold}>
            Hold Store
          </Button>
        )}
        <Button disabled={moves.length === 0} onClick={() => go(moves.slice(0, -1))}>
          Take back
        </Button>
        <Button disabled={moves.length === 0} onClick={() => go([])}>
          CLR
        </Button>
      </div>
    </div>
  );
}

function verdict({ status }: Play, outlook: Solution | undefined, hint: Step | undefined): string {
  if (status === "won") return "You won!";
  if (status === "error") return "That press gives ERROR. Take it back.";
  if (status === "wrong-word") return "That does not spell the goal. Take it back.";
  if (hint) return `Next: ${describePress(hint)}`;
  if (outlook?.status === "none") return "It can no longer be won from here.";
  if (outlook?.status === "gave-up") return "Too many positions to tell from here.";
  if (outlook?.disputed.length) return "It can be won only with a disputed rule.";
  return outlook ? "It can still be won." : "\u00a0";
}
