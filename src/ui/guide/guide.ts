/**
 * All that the player may be told about the open level's presses. The timeline, the keypad, the floating window, the
 * notification and the extension's marks show this and nothing else, so none can give away more than was asked for.
 */

import { isCell, textOf } from "../../calculator/draft.ts";
import { countsAmong } from "../../calculator/hints.ts";
import { type Climb, climbOf } from "../../coach/advice/hints.ts";
import { isBegun, pressOf } from "../../coach/level/attempt.ts";
import { type LevelRecord, openDoubts, openGoals, progressIn } from "../../coach/level/record.ts";
import type { Action } from "../../coach/level/reduce.ts";
import { wasRead } from "../../coach/level/sighting.ts";
import type { Advised } from "../../workers/solver.worker.ts";
import { clearLabelOf, type GuideWords, wordsFor } from "./guide-words.ts";
import { type MarkedKey, marksFor } from "./marks.ts";
import type { Situation, TimelineRow } from "./situation.ts";

export interface Guide extends Situation, GuideWords {
  keys: MarkedKey[];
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
    rows,
    counts: climb?.shown.some(({ kind }) => kind === "counts") ? countsAmong(ahead) : [],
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
  if (climb?.next) {
    // Whoever asks for the next press has made those that they were told, unless the game is there to say.
    const told =
      climb.next.kind === "press" && !isSeen ? rows.findLast(({ state, turn }) => turn && state !== "made") : undefined;
    forward = [...(told?.actions ?? []), { type: "hintGiven", hint: climb.next }];
  }
  if (nextGoal) forward = [{ type: "goalChosen", goal: nextGoal }];
  const made = advice.now.turns.length;
  const takeBack: Action[] = made > 0 ? [{ type: "takenBack", to: made - 1 }] : [];
  const [before, latest] = [hints.at(-2), hints.at(-1)];
  const hasTicked =
    !isSeen && latest?.kind === "press" && before?.kind === "press" && before.step === advice.unknownMoves + made;
  const backward: Action[] = climb?.shown.length
    ? [{ type: "hintTakenBack" }, ...(hasTicked ? takeBack : [])]
    : takeBack;
  return { ...situation, ...wordsFor(situation), keys: marksFor(situation, clearLabelOf(record)), forward, backward };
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
      const { button } = turn.move;
      const told = isHinted("last") && { button, label: now.labels[button] };
      return { ...row, ...told, shows: isLast || isHinted("waypoint") ? turn.shows : undefined, actions: [] };
    }
    const presses = ahead.slice(0, at + 1).map(({ move }) => pressOf(level, move));
    const pressed: Action = { type: "pressed", presses, after: turns.length };
    return { ...row, turn, actions: startsAnew ? [{ type: "cleared" }, pressed] : [pressed] };
  });
  return [...made, ...coming];
}
