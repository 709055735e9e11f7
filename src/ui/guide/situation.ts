/** Where the open level stands, and which of its presses may be told. The guide's words and marks are made from it. */
import type { Count } from "../../calculator/hints.ts";
import type { Turn } from "../../calculator/play.ts";
import type { Climb } from "../../coach/advice/hints.ts";
import type { LevelRecord } from "../../coach/level/record.ts";
import type { Action } from "../../coach/level/reduce.ts";
import type { Advised } from "../../workers/solver.worker.ts";

/** One press on the timeline. */
export interface TimelineRow {
  state: "made" | "next" | "ahead";
  /** Counted from the level's start. */
  number: number;
  /** The whole press, unless it is still a secret. */
  turn?: Turn;
  /** What a hint has told of a secret one. */
  button?: number;
  label?: string;
  shows?: string;
  /** Whether it is the wrong turn, once that has been told. */
  isMistake?: boolean;
  /** What a tap on it does. */
  actions: Action[];
}

export interface Situation extends Advised {
  record: LevelRecord;
  rows: TimelineRow[];
  /** Empty unless that hint has been asked for. */
  counts: Count[];
  /** Left out while the whole answer is shown. */
  climb?: Climb;
  /** Whether the game has left the level's start. */
  isBegun: boolean;
  /** Whether the position comes from the game, where no press can be taken back. */
  isSeen: boolean;
  /** Whether CLR comes first. A picture with no solution is most likely one from halfway. */
  needsClear: boolean;
  /** Whether the presses ahead begin at the level's start, and not where the game is. */
  startsAnew: boolean;
  /** The next press, if it may be told. If the level is lost, it is the first one after CLR. */
  next?: Turn;
  /** Once this goal is won: one that is still open. */
  nextGoal?: string;
}
