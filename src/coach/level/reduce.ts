/** The one function that changes a level. An action says what has happened, and not what to set. */
import type { Draft, Field } from "../../calculator/draft.ts";
import type { GameState } from "../../calculator/play.ts";
import {
  AT_THE_START,
  type Attempt,
  type Failure,
  isBegun,
  type Path,
  type Press,
  type Progress,
  playsOf,
  type Rung,
  type Walk,
} from "./attempt.ts";
import { differingFields, isSamePuzzle, levelOf, mechanicsOf } from "./puzzle.ts";
import { chosenGoal, type LevelRecord, progressIn, type Revision } from "./record.ts";
import type { Sighting } from "./sighting.ts";

/** The game was seen, or was said to be, at the end of a path. */
export interface GameSeen {
  type: "gameSeen";
  goal: string;
  path: Path;
  storeIsFree?: boolean;
  /** The advised press, if the game then did what no press explains. */
  failed?: Failure;
}

export type Action =
  | { type: "opened" | "undone" | "redone" | "reverted" }
  /** `settles` are doubts that go, also about fields that stay as they are. */
  | { type: "corrected"; puzzle: Draft; settles?: Field[]; gesture?: string }
  /** A new picture of the level. One of its start becomes its `source`. */
  | ({ type: "readAgain"; source?: Sighting } & Omit<Revision, "attempt">)
  | GameSeen
  | { type: "questionAnswered"; from: GameState[] }
  | { type: "goalChosen"; goal: string }
  /** They follow the first `after` presses, so the same tick twice does no harm. */
  | { type: "pressed"; presses: Press[]; after: number }
  | { type: "takenBack"; to: number }
  /** The player prefers a walk that a merge has passed over. */
  | { type: "pathChosen"; goal: string; walk: Walk }
  | { type: "cleared" | "hintTakenBack" }
  /** The player wants to try again what their game was seen not to allow. */
  | { type: "editionForgotten" }
  | { type: "hintGiven"; hint: Rung };

const MOST_UNDONE = 20;

export function reduce(record: LevelRecord, action: Action, now: number): LevelRecord {
  const { puzzle, confirmed, conflicts, source, undo, redo } = record;
  const goal = chosenGoal(record);
  const progress = progressIn(record);
  const { path, hints } = progress;
  const walked = (next: Path, more?: Partial<Progress>): LevelRecord =>
    withPath(record, goal, next, now, { won: isWonBy(record, goal, next) ? "ticked" : undefined, ...more });

  switch (action.type) {
    case "opened":
      return { ...record, openedAt: now };
    case "corrected": {
      const { settles = [] } = action;
      const answered = [...settles, ...differingFields(puzzle, action.puzzle)];
      const open = Object.entries(conflicts ?? {}).filter(([field]) => !answered.includes(field as Field));
      const settled = { confirmed: [...new Set([...confirmed, ...settles])], conflicts: Object.fromEntries(open) };
      const next = corrected(record, { puzzle: action.puzzle, ...settled }, now);
      const continues = action.gesture !== undefined && action.gesture === record.gesture;
      return { ...next, undo: continues ? undo : next.undo, gesture: action.gesture };
    }
    case "reverted":
      if (!source) return record;
      return corrected(record, { puzzle: { ...source.draft, storeIsFree: puzzle.storeIsFree }, confirmed: [] }, now);
    case "readAgain": {
      const next = { ...corrected(record, action, now), source: action.source ?? source, unclear: undefined };
      if (isSamePuzzle(puzzle, action.puzzle)) return { ...next, undo, redo };
      // The first picture was from halfway, and the player has pressed CLR since.
      const isCleared = Number(action.puzzle.moves) > Number(puzzle.moves) && action.conflicts?.moves === undefined;
      return isCleared ? withAttempt(next, { isStartSeen: true }) : next;
    }
    case "undone":
      if (undo.length === 0) return record;
      return {
        ...restored(record, undo[undo.length - 1], now),
        undo: undo.slice(0, -1),
        redo: [...redo, revisionOf(record)],
      };
    case "redone":
      if (redo.length === 0) return record;
      return {
        ...restored(record, redo[redo.length - 1], now),
        undo: [...undo, revisionOf(record)],
        redo: redo.slice(0, -1),
      };

    case "gameSeen": {
      const won = isWonBy(record, action.goal, action.path) ? "seen" : undefined;
      const next = withPath(record, action.goal, action.path, now, { isSeen: true, won });
      const { storeIsFree, failed, isStartSeen } = record.attempt;
      const isCleared = progress.isSeen && isBegun(path) && !isBegun(action.path);
      return withAttempt(next, {
        chosen: { goal: action.goal, at: now },
        storeIsFree: action.storeIsFree ?? storeIsFree,
        failed: action.failed ? [...(failed ?? []), action.failed] : failed,
        isStartSeen: isCleared || isStartSeen,
      });
    }
    case "editionForgotten":
      return withAttempt(record, { storeIsFree: undefined, failed: undefined });
    case "questionAnswered":
      return walked({ from: action.from, presses: path.presses }, { isSeen: progress.isSeen });
    case "goalChosen":
      return withAttempt(record, { chosen: { goal: action.goal, at: now } });
    case "pressed":
      return walked({ ...path, presses: [...path.presses.slice(0, action.after), ...action.presses] });
    case "takenBack": {
      const next = walked({ ...path, ending: undefined, presses: path.presses.slice(0, action.to) });
      // The tick that won was a slip.
      const isSlip = progress.won === "ticked" && isWonBy(record, goal, path) && action.to < path.presses.length;
      return isSlip ? withProgress(next, goal, { won: undefined }) : next;
    }
    case "pathChosen":
      return withPath(record, action.goal, action.walk.path, now, { isSeen: action.walk.isSeen });
    case "cleared":
      return walked(AT_THE_START);
    case "hintGiven": {
      const isGiven = hints.some((hint) => JSON.stringify(hint) === JSON.stringify(action.hint));
      return isGiven ? record : withProgress(record, goal, { hints: [...hints, action.hint] });
    }
    case "hintTakenBack":
      return withProgress(record, goal, { hints: hints.slice(0, -1) });
  }
}

function revisionOf({ puzzle, confirmed, conflicts, attempt }: Revision): Revision {
  return {
    puzzle,
    confirmed,
    conflicts: conflicts && Object.keys(conflicts).length > 0 ? conflicts : undefined,
    attempt,
  };
}

function corrected(record: LevelRecord, changed: Omit<Revision, "attempt">, now: number): LevelRecord {
  const { puzzle } = changed;
  // Presses mean nothing under other rules, but they come back with the rules that they were made under.
  const earlier = [...record.undo, ...record.redo].findLast(
    (other) => mechanicsOf(other.puzzle) === mechanicsOf(puzzle),
  );
  const attempt = earlier?.attempt ?? { progress: {} };
  const undo = [...record.undo, revisionOf(record)].slice(-MOST_UNDONE);
  return { ...restored(record, { ...changed, attempt }, now), undo, redo: [] };
}

function restored(record: LevelRecord, revision: Revision, now: number): LevelRecord {
  const { attempt } = mechanicsOf(revision.puzzle) === mechanicsOf(record.puzzle) ? record : revision;
  return { ...record, ...revisionOf(revision), attempt, gesture: undefined, correctedAt: now };
}

function withProgress(record: LevelRecord, goal: string, changes: Partial<Progress>): LevelRecord {
  return withAttempt(record, {
    progress: { ...record.attempt.progress, [goal]: { ...progressIn(record, goal), ...changes } },
  });
}

function withAttempt(record: LevelRecord, changes: Partial<Attempt>): LevelRecord {
  return { ...record, attempt: { ...record.attempt, ...changes } };
}

function withPath(record: LevelRecord, goal: string, path: Path, now: number, more: Partial<Progress>): LevelRecord {
  const before = progressIn(record, goal);
  // A level that is played again has its surprises back.
  const hints = more.won ? [] : before.hints.filter(({ kind }) => kind !== "mistake");
  const isSameWin = more.won && isWonBy(record, goal, before.path);
  const earlier = before.won === "ticked" && !isSameWin ? "ticked before" : before.won;
  const won = more.won === "seen" ? more.won : (earlier ?? more.won);
  return withProgress(record, goal, {
    isSeen: undefined,
    ...more,
    path,
    hints,
    won,
    changedAt: now,
    rivals: undefined,
  });
}

function isWonBy({ puzzle }: LevelRecord, goal: string, path: Path): boolean {
  if (path.ending) return path.ending === "win";
  const level = levelOf(puzzle);
  const target = level?.goals.find((one) => String(one) === goal);
  // Whether a hold takes a move is the solver's business. Whoever offered the presses has counted them.
  const winsWith = (storeIsFree: boolean): boolean =>
    level !== undefined && playsOf({ ...level, storeIsFree }, target, path).some(({ status }) => status === "won");
  return winsWith(false) || winsWith(true);
}
