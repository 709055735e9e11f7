import { Calculator, type Move } from "./rules/calculator.ts";
import { findKey, labelOf, parseKey, raisedKey } from "./rules/key.ts";
import { type Key, KINDS } from "./rules/key-kinds.ts";
import { type Goal, type Level, targetOf } from "./rules/level.ts";
import { NOTHING, type Position } from "./rules/position.ts";
import type { Stage } from "./rules/stage.ts";
import type { Step } from "./solver/steps.ts";

/** Where a game stands. */
export interface GameState extends Position {
  movesLeft: number;
}

/** One press as the player sees it. */
export interface Turn {
  move: Move;
  /** The key's label by then, after any `[+]`. */
  label: string;
  before: Position;
  after: Position;
  /** How the display came about. It is empty for `ABC`, and for a hold that takes no move. */
  stages: Stage[];
  /** What the display shows after it: a number, a word or ERROR. */
  shows: string;
}

/** A level as some presses have left it. It is plain data, so that it can come back from a worker. */
export interface Play {
  turns: Turn[];
  position: Position;
  movesLeft: number;
  status: "playing" | "won" | "error" | "wrong-word";
  /** The labels of the keys as the game shows them now. */
  labels: string[];
}

export function startOf({ start, stored = NOTHING, moves }: Level): GameState {
  return { display: start, memory: stored, raise: 0, lock: 0, movesLeft: moves };
}

/** The labels of a level's keys once `[+]` has raised them. */
export function labelsAt({ buttons }: Pick<Level, "buttons">, raise: number): string[] {
  return buttons.map((button) => labelOf(raisedKey(parseKey(button), raise)));
}

export function moveOf({ index, place = 0, hold }: Step): Move {
  return { button: index, place, hold: hold ?? false };
}

export function sameMove(one: Move, other: Move | undefined): boolean {
  return one.button === other?.button && one.place === other.place && one.hold === other.hold;
}

/** A disputed press is played as it is modelled: the player asked for it. Presses after the end are left out. */
export function play(level: Level, goal: Goal | undefined, moves: readonly Move[], from = startOf(level)): Play {
  const calculator = new Calculator(level, { storeIsFree: level.storeIsFree ?? false, disputed: true });
  const turns: Turn[] = [];
  let { movesLeft, ...position } = from;
  let status: Play["status"] = position.display === goal ? "won" : "playing";
  for (const move of moves) {
    const before = position;
    const key = calculator.keysAt(before.raise)[move.button];
    if (status !== "playing" || movesLeft === 0 || !key) break;
    if (!calculator.isFree(move)) movesLeft--;
    const stages: Stage[] = [];
    if (key.kind === KINDS.letters) {
      status = typeof goal === "string" && before.display === targetOf(goal) ? "won" : "wrong-word";
    } else if (calculator.press(before, move, stages)) {
      const { display, memory, raise, lock } = calculator.after;
      position = { display, memory, raise, lock };
      if (display === goal) status = "won";
    } else {
      status = "error";
    }
    const shows = status === "error" ? "ERROR" : String(status === "won" ? goal : position.display);
    turns.push({ move, label: labelOf(key), before, after: position, stages, shows });
  }
  return { turns, position, movesLeft, status, labels: calculator.keysAt(position.raise).map(labelOf) };
}

/** The presses of a solution, or of any other way from the start, as the player would see them. */
export function turnsOf(level: Level, sequence: { steps: readonly Step[]; storeIsFree?: boolean }): Turn[] {
  const { steps, storeIsFree = level.storeIsFree } = sequence;
  const word = steps.at(-1)?.display;
  return play({ ...level, storeIsFree }, typeof word === "string" ? word : undefined, steps.map(moveOf)).turns;
}

/** The places at which a key can act on a display, from left to right. None if it takes no place. */
export function placesFor({ kind }: Key, display: number): number[] {
  if (!kind.places) return [];
  const highest = String(Math.trunc(Math.abs(display))).length + kind.places.pastLeftmost;
  return Array.from({ length: Math.max(0, highest - kind.places.lowest + 1) }, (_, index) => highest - index);
}

/** Insert acts between two digits, where other keys act on one. */
export function actsBetween(label: string): boolean {
  return findKey(label)?.kind === KINDS.insert;
}
