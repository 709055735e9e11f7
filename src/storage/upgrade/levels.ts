/** From the level records of earlier releases to today's. */
import * as v from "valibot";
import { buttonsOf, emptyDraft } from "../../calculator/draft.ts";
import { type GameState, labelsAt } from "../../calculator/play.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import { Budget } from "../../calculator/solver/budget.ts";
import { solve } from "../../calculator/solver/solve.ts";
import { advise } from "../../coach/advice/advise.ts";
import { challengeOf } from "../../coach/advice/outlook.ts";
import { type Path, type Progress, playsOf, pressOf, type Rung, stateOf } from "../../coach/level/attempt.ts";
import { levelOf, without } from "../../coach/level/puzzle.ts";
import type { LevelRecord, Revision } from "../../coach/level/record.ts";
import { withEvidence } from "../../vision/reading.ts";
import {
  Index,
  listOrEmpty,
  perhaps,
  StoredDraft,
  StoredEvidence,
  StoredFields,
  StoredGame,
  Time,
} from "../level-parts.ts";
import { LEVEL_RECORD } from "../level-record.ts";
import type { Settings } from "./first-look.ts";

const Edit = v.object({ draft: StoredDraft, confirmed: StoredFields });
const Moves = v.array(v.object({ button: Index, place: Index, hold: v.boolean() }));

const LastPresses = perhaps(
  v.object({
    level: v.pipe(
      v.string(),
      v.parseJson(),
      v.object({ start: v.number(), goals: v.array(v.unknown()), moves: v.number(), buttons: v.array(v.string()) }),
    ),
    moves: Moves,
  }),
);

/** Version 1 kept the presses of the last level only, in a setting that had the level's JSON for its name. */
export function levelFromVersion1(data: unknown, _id: string, settings: Settings): unknown {
  const last = v.parse(LastPresses, settings("presses"));
  const { draft } = v.parse(Edit, data);
  const goal = String(last?.level.goals[0]);
  const isThisLevel =
    last &&
    draft.goals.includes(goal) &&
    String([last.level.start, last.level.moves, last.level.buttons]) ===
      String([draft.start, draft.moves, buttonsOf(draft)]);
  return isThisLevel ? { ...(data as object), goal, progress: { [goal]: { presses: last.moves } } } : data;
}

const OldProgress = v.object({
  presses: Moves,
  hinted: v.optional(v.boolean()),
  seen: v.optional(v.picklist(["known", "guessed", "assumed"])),
  from: v.optional(
    v.object({ start: v.number(), moves: Index, buttons: v.array(v.string()), stored: v.optional(v.number()) }),
  ),
  storeIsFree: v.optional(v.boolean()),
});

const Version2 = v.object({
  ...Edit.entries,
  savedAt: Time,
  game: StoredGame,
  evidence: StoredEvidence,
  undo: listOrEmpty(Edit),
  redo: listOrEmpty(Edit),
  goal: perhaps(v.string()),
  progress: v.fallback(v.record(v.string(), OldProgress), {}),
});

/** Version 2 mixed the puzzle with what was read, and kept the picture under the level's own id. */
export function levelFromVersion2(data: unknown, id: string): LevelRecord {
  const { draft, confirmed, savedAt, game, evidence, undo, redo, goal, progress } = v.parse(Version2, data);
  const level = levelOf(draft);
  const storeIsFree = Object.values(progress).find((one) => one.storeIsFree !== undefined)?.storeIsFree;
  const played = Object.entries(progress).flatMap(([goal, old]) =>
    level
      ? [[goal, progressFrom({ ...level, storeIsFree: storeIsFree ?? level.storeIsFree }, goal, old, savedAt)]]
      : [],
  );
  const revisionOf = (edit: v.InferOutput<typeof Edit>): Revision => ({
    puzzle: edit.draft,
    confirmed: edit.confirmed,
    attempt: { progress: {} },
  });
  return {
    puzzle: draft,
    confirmed,
    attempt: { progress: Object.fromEntries(played), chosen: goal ? { goal, at: savedAt } : undefined, storeIsFree },
    source: { draft: withEvidence({ ...emptyDraft(), level: draft.level }, evidence), evidence, game, picture: id },
    undo: undo.map(revisionOf),
    redo: redo.map(revisionOf),
    correctedAt: undo.length > 0 ? savedAt : 0,
    openedAt: savedAt,
  };
}

function progressFrom(level: Level, goal: string, old: v.InferOutput<typeof OldProgress>, changedAt: number): Progress {
  const target = level.goals.find((one) => String(one) === goal);
  const presses = old.presses.filter(({ button }) => button < level.buttons.length).map((move) => pressOf(level, move));
  const made: Path = { from: old.from && [stateFrom(level, old.from)], presses };
  const [now] = playsOf(level, target, made);
  // Those presses were one of several ways there, and perhaps not the player's.
  const isGuessed = (old.seen ?? "known") !== "known" && !old.from && now.status === "playing";
  return {
    path: isGuessed ? { from: [stateOf(now)], presses: [] } : made,
    isSeen: old.seen !== undefined,
    // The old hint was the next press, which the next version fills in.
    hints: old.hinted
      ? [
          {
            kind: "press",
            step: level.moves - (made.from?.[0].movesLeft ?? level.moves) + presses.length + 1,
            button: "",
          },
        ]
      : [],
    won: now.status === "won" ? "ticked" : undefined,
    changedAt,
  };
}

/** Version 2 noted the keys as they were shown, and not how far they had been raised. */
function stateFrom(level: Level, from: NonNullable<v.InferOutput<typeof OldProgress>["from"]>): GameState {
  const raise = [...new Array(100).keys()].find((by) => without(from.buttons, labelsAt(level, by)).length === 0) ?? 0;
  return { display: from.start, movesLeft: from.moves, memory: from.stored ?? NOTHING, raise, lock: 0 };
}

/** Enough for any level of the games, and too little to hold up the app's start. */
const WORK_FOR_A_HINT = 2_000_000;

/** In version 3, a hint from version 2 said that the next press had been told, and not which it was. */
export function levelFromVersion3(data: unknown): LevelRecord {
  const record = v.parse(LEVEL_RECORD.schema, data);
  return { ...withHintsNamed(record), undo: record.undo.map(withHintsNamed), redo: record.redo.map(withHintsNamed) };
}

function withHintsNamed<Form extends Revision>(form: Form): Form {
  const { puzzle, attempt } = form;
  function named(hint: Rung, goal: string, path: Path): Rung[] {
    if (hint.kind !== "press" || hint.button !== "") return [hint];
    const [level, budget] = [levelOf(puzzle), new Budget(undefined, WORK_FOR_A_HINT)];
    const solution = level && solve(level, budget).find((one) => String(one.goal) === goal);
    if (!level || !solution) return [];
    const { ahead, unknownMoves, now } = advise(challengeOf(level, solution, budget, attempt), path);
    const turn = ahead[hint.step - unknownMoves - now.turns.length - 1];
    return turn ? [{ ...hint, button: level.buttons[turn.move.button] }] : [];
  }
  const progress = Object.entries(attempt.progress).map(([goal, one]) => [
    goal,
    { ...one, hints: one.hints.flatMap((hint) => named(hint, goal, one.path)) },
  ]);
  return { ...form, attempt: { ...attempt, progress: Object.fromEntries(progress) } };
}
