/**
 * All that the player may be told about the open level's presses. The timeline, the keypad, the floating window, the
 * notification and the extension's ring show this and nothing else, so none can give away more than was asked for.
 */

import { isCell, textOf } from "../../calculator/draft.ts";
import type { Turn } from "../../calculator/play.ts";
import { type Climb, climbOf } from "../../coach/advice/hints.ts";
import { isBegun, pressOf } from "../../coach/level/attempt.ts";
import { type LevelRecord, openDoubts, openGoals, progressIn } from "../../coach/level/record.ts";
import type { Action } from "../../coach/level/reduce.ts";
import { wasRead } from "../../coach/level/sighting.ts";
import type { Advised } from "../../workers/solver.worker.ts";
import { type GuideWords, wordsFor } from "./guide-words.ts";

/** One press on the timeline. */
export interface TimelineRow {
  state: "made" | "next" | "ahead";
  /** Counted from the level's start. */
  number: number;
  /** The whole press, unless it is still a secret. */
  turn?: Turn;
  /** What a hint has told of a secret one. */
  label?: string;
  shows?: string;
  /** Whether it is the wrong turn, once that has been told. */
  isMistake?: boolean;
  /** What a tap on it does. */
  actions: Action[];
}

export interface Situation extends Advised {
  record: LevelRecord;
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

export interface Guide extends Situation, GuideWords {
  rows: TimelineRow[];
  /** One press on, one more hint or the next goal, for controls that have only two directions. Either may be empty. */
  forward: Action[];
  backward: Action[];
}

export function guideFor(record: LevelRecord, advised: Advised, hintsOnly: boolean): Guide {
  const { level, solution, advice } = advised;
  const { path, hints, isSeen = false } = progressIn(record);
  const climb = hintsOnly ? climbOf(level, advice, hints) : undefined;
  const { status, ahead } = advice;
  const mayBeHalfway = wasRead(record.source) && !record.attempt.isStartSeen && solution.status === "none";
  const needsClear = status === "lost" || (status === "none" && mayBeHalfway);
  // The whole answer goes on from the start. With hints, the player is left to decide when.
  const startsAnew = !climb && (status === "lost" || (status === "won" && ahead.length > 0));
  const rows = rowsOf(advised, climb, startsAnew);
  const next = rows.find(({ state }) => state === "next");
  const nextGoal =
    advice.status === "won" ? openGoals(record).find((goal) => goal !== String(solution.goal)) : undefined;
  const situation = {
    ...advised,
    record,
    climb,
    isBegun: isBegun(path),
    isSeen,
    needsClear,
    startsAnew,
    next: next?.turn,
    nextGoal,
  };

  let forward = next?.turn ? next.actions : [];
  if (climb && advice.status === "lost") forward = [{ type: "cleared" }];
  if (climb?.next) forward = [{ type: "hintGiven", hint: climb.next }];
  if (nextGoal) forward = [{ type: "goalChosen", goal: nextGoal }];
  const takeBack: Action[] =
    advice.now.turns.length > 0 ? [{ type: "takenBack", to: advice.now.turns.length - 1 }] : [];
  const backward: Action[] = climb?.shown.length ? [{ type: "hintTakenBack" }] : takeBack;
  return { ...situation, ...wordsFor(situation), rows, forward, backward };
}

/** Presses that win do so whether or not a doubtful empty cell hides one more key. Any other doubt could make them wrong. */
export function holdsDespiteDoubts({ record, advice }: Guide): boolean {
  const wins = advice.status === "winnable" || advice.status === "won";
  return openDoubts(record).every((field) => wins && isCell(field) && textOf(record.puzzle, field) === "");
}

function rowsOf({ level, advice }: Advised, climb: Climb | undefined, startsAnew: boolean): TimelineRow[] {
  const { status, now, ahead, unknownMoves } = advice;
  const [turns, before] = startsAnew ? [[], 0] : [now.turns, unknownMoves];
  const mistake = climb?.shown.some(({ kind }) => kind === "mistake") ? advice.mistake : undefined;
  const made = turns.map(
    (turn, to): TimelineRow => ({
      state: "made",
      number: before + to + 1,
      turn,
      isMistake: to === mistake,
      actions: [{ type: "takenBack", to }],
    }),
  );
  if (status !== "winnable" && !startsAnew) return made;

  const coming = ahead.map((turn, at): TimelineRow => {
    const row = {
      state: at === 0 && status !== "won" ? "next" : "ahead",
      number: before + turns.length + at + 1,
    } as const;
    const isLast = at === ahead.length - 1;
    const isHinted = (kind: string): boolean =>
      climb?.shown.some((hint) => hint.kind === kind && ("step" in hint ? hint.step === row.number : isLast)) ?? true;
    if (!isHinted("press")) {
      const label = isHinted("last") ? now.labels[turn.move.button] : undefined;
      return { ...row, label, shows: isLast || isHinted("waypoint") ? turn.shows : undefined, actions: [] };
    }
    const presses = ahead.slice(0, at + 1).map(({ move }) => pressOf(level, move));
    const pressed: Action = { type: "pressed", presses, after: turns.length };
    return { ...row, turn, actions: startsAnew ? [{ type: "cleared" }, pressed] : [pressed] };
  });
  return [...made, ...coming];
}
