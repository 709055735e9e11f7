/** The attempt is what the player has done with a puzzle. */
import type { Hint } from "../../calculator/hints.ts";
import { type GameState, type Play, play, startOf } from "../../calculator/play.ts";
import type { Move } from "../../calculator/rules/calculator.ts";
import type { Goal, Level } from "../../calculator/rules/level.ts";

/** It names its key by the level's label, so that it stays true wherever the key lies. */
export interface Press {
  button: string;
  /** The chosen place, or 0. */
  place: number;
  hold: boolean;
}

/** How the game got to where it is. It holds no press that is only a guess. */
export interface Path {
  /**
   * Where the presses begin, if those before them are unknown. There are several states if a picture could not tell
   * them apart, as after Lock.
   */
  from?: GameState[];
  presses: Press[];
  /** Whether to go on from the first of those states that can be won, rather than wait to be told which it is. */
  isAssumed?: boolean;
  /** How the game was seen to end, after presses that are unknown. ERROR is a dead end, and so is an overflow. */
  ending?: "win" | "dead end";
}

/** A hint about the way ahead or, once the level is lost, about the press that lost it. */
export type Rung = Hint | { kind: "mistake" };

/** A path, as of one moment. */
export interface Walk {
  path: Path;
  /** Whether the path comes from the game, where no press can be taken back. */
  isSeen?: boolean;
  /** In milliseconds since 1970. */
  changedAt: number;
}

/** From the weakest. Only a win that the present path has just ticked is undone by taking back its last press. */
export const WINS = ["ticked", "ticked before", "seen"] as const;

/** How far the player has got toward one goal. */
export interface Progress extends Walk {
  /** The hints that have been given, in that order. */
  hints: Rung[];
  /** It lasts when the level is begun again. */
  won?: (typeof WINS)[number];
  /** The walks that a merge has passed over. They stay until the next press, so that the order of merges is of no account. */
  rivals?: Walk[];
}

export interface Attempt {
  /** By the text of each goal. */
  progress: Record<string, Progress>;
  /** The goal that is being played. */
  chosen?: { goal: string; at: number };
  /** Whether holding Store is free, once the game's counter has shown it. */
  storeIsFree?: boolean;
  /** Presses that did something else in this game than the rules say. No advice uses them again. */
  failed?: Failure[];
  /** Whether the game has been seen to go back to the puzzle's start, so that CLR is known to lead there. */
  isStartSeen?: boolean;
}

/** A press, with the display that it was made on. */
export interface Failure extends Press {
  display: number;
}

export const AT_THE_START: Path = { presses: [] };
export const NOT_BEGUN: Progress = { path: AT_THE_START, hints: [], changedAt: 0 };

export const isBegun = ({ from, presses, ending }: Path): boolean => Boolean(from ?? ending) || presses.length > 0;

/** Whether the whole path goes by way of the other, or is the same. */
export function isStartOf(start: Path, whole: Path): boolean {
  const textOf = ({ from, presses, ending }: Path): string =>
    JSON.stringify([from, presses.slice(0, start.presses.length), start.ending && ending]);
  return !isBegun(start) || textOf(start) === textOf(whole);
}

export function pressOf({ buttons }: Level, { button, place, hold }: Move): Press {
  return { button: buttons[button], place, hold };
}

export function movesOf({ buttons }: Level, presses: readonly Press[]): Move[] {
  return presses.map(({ button, place, hold }) => ({ button: buttons.indexOf(button), place, hold }));
}

/** Where a path has left the game, from each state that it may have begun in. */
export function playsOf(level: Level, goal: Goal | undefined, { from, presses }: Path): Play[] {
  return (from ?? [startOf(level)]).map((state) => play(level, goal, movesOf(level, presses), state));
}

export const stateOf = ({ position, movesLeft }: Play): GameState => ({ ...position, movesLeft });
