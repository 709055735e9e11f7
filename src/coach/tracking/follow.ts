/** The coach that watches the game. It believes a picture only when it has seen the same again. */
import { type Draft, type Field, textOf } from "../../calculator/draft.ts";
import { SYMBOLS } from "../../calculator/rules/display.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { doubtfulFields, type LevelReading, type Reading } from "../../vision/reading.ts";
import { AT_THE_START, isBegun, type Path } from "../level/attempt.ts";
import { goalsOf, identityOf, levelOf, numbersAgree } from "../level/puzzle.ts";
import { type LevelRecord, openDoubts, openEvidence, progressIn } from "../level/record.ts";
import type { Action } from "../level/reduce.ts";
import { doubtsOf } from "../level/sighting.ts";
import { type Clues, fitsClues } from "./clues.ts";
import { locateDeadEnd, locateWin } from "./endings.ts";
import { liveClues } from "./live-clues.ts";
import { locate, statesAfter } from "./locate.ts";
import { NEEDED, type Watch } from "./watch.ts";

export interface Followed {
  watch: Watch;
  /** What has happened in the open level. */
  action?: Action;
  /** A reading to take as a new picture, since the open level does not explain it. */
  next?: LevelReading;
}

export function follow(
  before: Watch,
  open: { id: string; record: LevelRecord } | undefined,
  reading: Reading,
): Followed {
  const record = open?.record;
  const known = before.level?.id === open?.id ? before.level : undefined;
  const isJustCorrected = known !== undefined && known.correctedAt !== record?.correctedAt;
  // What was set before the watch began has yet to be held against this game.
  const isAnswered = isJustCorrected || known?.isAnswered === true || before.taken !== undefined;
  const level = open && { id: open.id, correctedAt: open.record.correctedAt, isAnswered };
  const seen = record && before.seen?.puzzle === identityOf(record.puzzle) ? before.seen : undefined;
  const askedAbout = isAnswered ? [record?.source?.draft ?? [], before.taken ?? []].flat() : [];
  const clues = record && reading.kind === "level" ? liveClues(record, reading, askedAbout, seen) : undefined;
  const scene = sceneOf(reading, seen && record);
  const latest = JSON.stringify(reading.kind === "level" ? { ...reading.draft, level: undefined } : scene);
  const isAgain = [latest, JSON.stringify(clues)].includes(before.latest);
  // After a correction, the same sight has to be weighed anew.
  const count = !isAgain ? 1 : isJustCorrected ? NEEDED.explained : before.count + 1;
  const storeIsFree = record?.attempt.storeIsFree ?? (seen ? undefined : before.storeIsFree);
  const watch: Watch = {
    ...before,
    latest: clues ? JSON.stringify(clues) : latest,
    count,
    hasClues: clues !== undefined,
    level,
    seen,
    storeIsFree,
  };

  if (reading.kind !== "level" || scene !== "level") {
    // The game may blink, and a hand may pass.
    const isPlain =
      reading.kind === "won" || reading.kind === "dialogue" || ("showsError" in reading && reading.showsError);
    if (count !== (isPlain ? NEEDED.explained : NEEDED.strange)) return { watch };
    if (!record || !seen || (scene !== "won" && scene !== "error")) return { watch: { ...watch, scene } };
    if (scene === "won") return { watch: { ...watch, scene, seen: undefined }, action: locateWin(record, seen.path) };
    // A display that only looks blank is too little to blame a press for.
    const action = locateDeadEnd(record, isPlain ? seen.path : undefined);
    return { watch: { ...watch, scene, seen: { ...seen, view: latest, path: action.path } }, action };
  }

  const playing: Watch = { ...watch, scene: "level" };
  const doubts = doubtsOf(reading);
  if (record && clues && count >= NEEDED.explained) {
    const settles = count >= NEEDED.anotherLevel ? doubtsSettledBy(reading, clues, record) : [];
    if (settles.length > 0) return { watch: playing, action: { type: "corrected", puzzle: record.puzzle, settles } };
    const followed = keptUp(playing, record, clues);
    if (followed) return followed;
  }
  const isFamiliar =
    record !== undefined &&
    ["level", "unreadable"].includes(before.scene) &&
    looksLike(record.puzzle, reading.draft, doubts);
  const isClearer = record !== undefined && doubts.length < openDoubts(record).length;
  // A hand that rests on the open level makes no new one.
  if (isFamiliar && doubts.length > 0 && !isClearer) {
    const isStale = count === NEEDED.strange && seen !== undefined && hasMovedOn(JSON.parse(seen.view), reading.draft);
    return { watch: isStale ? { ...watch, scene: "unreadable" } : watch };
  }
  const needed = isClearer || (doubts.length === 0 && !isFamiliar && !clues) ? NEEDED.anotherLevel : NEEDED.strange;
  if (count !== needed) return { watch };
  const isAstray = record && seen && clues && isOneMoveOn(record, seen.path, clues);
  const action = isAstray ? locateDeadEnd(record, seen.path, false) : undefined;
  return { watch: { ...playing, taken: reading.draft }, action, next: reading };
}

/** Some editions let a long number overflow the display, which is then too wide or looks blank. It means ERROR. */
function sceneOf(reading: Reading, watched: LevelRecord | undefined): Watch["scene"] {
  if (reading.kind === "level") return reading.draft.start.replace("-", "").length > SYMBOLS ? "error" : "level";
  if (reading.kind === "unreadable" && reading.showsError) return "error";
  const isInPlay = watched && isBegun(progressIn(watched).path) && !progressIn(watched).won;
  return reading.kind === "blank" && isInPlay && numbersAgree(reading, watched.puzzle) ? "error" : reading.kind;
}

function isOneMoveOn(record: LevelRecord, watched: Path, { movesLeft }: Clues): boolean {
  const states = statesAfter(
    { ...(levelOf(record.puzzle) as Level), storeIsFree: record.attempt.storeIsFree },
    watched,
  );
  return states.length === 1 && states[0].movesLeft === movesLeft + 1;
}

/** Whether the old advice has most likely been overtaken, though it is not clear by what. */
function hasMovedOn({ display, movesLeft }: Partial<Clues>, { start, moves }: Draft): boolean {
  return start !== "" && moves !== "" && (Number(start) !== display || Number(moves) !== movesLeft);
}

/** Brings the attempt into line with the game, also after the player has ticked off something else. */
function keptUp(watch: Watch, record: LevelRecord, clues: Clues): Followed | undefined {
  const [puzzle, view, { path }] = [identityOf(record.puzzle), JSON.stringify(clues), progressIn(record)];
  const fitsIn = (storeIsFree: boolean): boolean => {
    const states = statesAfter({ ...(levelOf(record.puzzle) as Level), storeIsFree }, path);
    return states.length > 0 && states.every((state) => fitsClues(state, clues));
  };
  const isInLine = watch.seen?.view === view && progressIn(record).isSeen && (fitsIn(false) || fitsIn(true));
  if (isInLine) return { watch: { ...watch, seen: { puzzle, view, path } } };
  const storeIsFree = record.puzzle.storeIsFree ?? watch.storeIsFree;
  const found = locate(
    { ...record, attempt: { ...record.attempt, storeIsFree } },
    clues,
    watch.seen?.path ?? AT_THE_START,
  );
  const action = found && { ...found, storeIsFree: found.storeIsFree ?? storeIsFree };
  return action && { watch: { ...watch, seen: { puzzle, view, path: action.path } }, action };
}

/** The display, the moves, Store and raised keys change in play. Those are settled only while nothing has been pressed. */
function doubtsSettledBy(reading: LevelReading, clues: Clues, record: LevelRecord): Field[] {
  const agrees = (field: Field): boolean => textOf(reading.draft, field) === textOf(record.puzzle, field);
  const isAtStart = agrees("start") && agrees("moves");
  const staysPut = (field: Field): boolean =>
    !["start", "moves", "stored"].includes(field) && String(clues.raises) === "0";
  // Only the player can settle a conflict.
  return doubtfulFields(openEvidence(record)).filter(
    (field) =>
      record.conflicts?.[field] === undefined &&
      agrees(field) &&
      !doubtsOf(reading).includes(field) &&
      (isAtStart || staysPut(field)),
  );
}

/** More moves than the level has show that it was joined halfway, and that this is its real start. */
function looksLike(puzzle: Draft, seen: Draft, doubts: readonly Field[]): boolean {
  const hasItsGoal = doubts.includes("goals") || goalsOf(seen).some((goal) => goalsOf(puzzle).includes(goal));
  const hasMoreMoves = !doubts.includes("moves") && Number(seen.moves) > Number(puzzle.moves);
  return hasItsGoal && !hasMoreMoves && numbersAgree(puzzle, seen);
}
