/** The coach that watches the game. It believes a picture only when it has seen the same again. */
import { type Draft, type Field, textOf, withText } from "../../calculator/draft.ts";
import type { Level } from "../../calculator/rules/level.ts";
import type { LevelReading, Reading } from "../../vision/reading.ts";
import { AT_THE_START, type Path } from "../level/attempt.ts";
import { goalsOf, identityOf, isSamePuzzle, levelOf, numbersAgree } from "../level/puzzle.ts";
import { correctedFields, type LevelRecord, openDoubts, progressIn, puzzleAsRead } from "../level/record.ts";
import type { Action } from "../level/reduce.ts";
import { doubtsOf } from "../level/sighting.ts";
import { type Clues, cluesIn, fitsClues } from "./clues.ts";
import { locate, locateWin, statesAfter } from "./locate.ts";
import { withCorrections } from "./match.ts";
import { retrace } from "./retrace.ts";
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
  const level =
    open && before.level?.id !== open.id ? { id: open.id, correctedAt: open.record.correctedAt } : before.level;
  const seen = record && before.seen?.puzzle === identityOf(record.puzzle) ? before.seen : undefined;
  const isCorrectedSince = record?.correctedAt !== level?.correctedAt;
  const clues =
    record && reading.kind === "level"
      ? (cluesFor(record, reading, isCorrectedSince) ?? (seen && expectedClues(record, reading, seen.path)))
      : undefined;
  const scene = reading.kind === "unreadable" && reading.showsError ? "error" : reading.kind;
  const latest = JSON.stringify(reading.kind === "level" ? { ...reading.draft, level: undefined } : scene);
  const count = [latest, JSON.stringify(clues)].includes(before.latest) ? before.count + 1 : 1;
  const watch: Watch = { scene: before.scene, latest: clues ? JSON.stringify(clues) : latest, count, level, seen };

  if (reading.kind !== "level") {
    // The game may blink, and a hand may pass.
    const needed = scene === "won" || scene === "error" || scene === "dialogue" ? NEEDED.explained : NEEDED.strange;
    if (count !== needed) return { watch };
    if (scene !== "won") return { watch: { ...watch, scene } };
    return { watch: { ...watch, scene, seen: undefined }, action: record && seen && locateWin(record, seen.path) };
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
  return count === needed ? { watch: playing, next: reading } : { watch };
}

/**
 * A camera repeats its misreadings, so a correction that is made while it watches stands. An earlier one gives way, as
 * it does to any new picture: there are then no clues, and the reading is matched anew.
 */
function cluesFor(record: LevelRecord, reading: LevelReading, isCorrectedSince: boolean): Clues | undefined {
  const doubts = doubtsOf(reading);
  const cluesOn = (puzzle: Draft, draft: Draft): Clues | undefined => {
    const level = levelOf(puzzle);
    return level && cluesIn(level, draft, doubts);
  };
  const asRead = puzzleAsRead(record);
  if (!isCorrectedSince && !isSamePuzzle(asRead, record.puzzle) && cluesOn(asRead, reading.draft)) return undefined;
  const standing = correctedFields(record).filter((field) => isCorrectedSince || doubts.includes(field));
  return cluesOn(record.puzzle, withCorrections(record, reading.draft, standing));
}

/**
 * A screen repeats a doubtful reading for as long as it stands. It is believed if it is just what the game showed
 * before, or what one press makes of that, and if none of its second-best readings is.
 */
function expectedClues(record: LevelRecord, reading: LevelReading, watched: Path): Clues | undefined {
  const level = levelOf(record.puzzle);
  const doubts = doubtsOf(reading);
  const unsure = doubts.filter((field) => field === "start" || field === "moves");
  if (!level || unsure.length !== 1) return undefined;
  const [field] = unsure;
  const { value = "", alternatives = [] } = reading.evidence[field] ?? {};
  const states = statesAfter(level, watched);
  const expected = [value, ...alternatives].map((text) => {
    const clues = cluesIn(
      level,
      withText(reading.draft, field, text),
      doubts.filter((other) => other !== field),
    );
    const isNear = clues && (states[0]?.movesLeft ?? 0) - clues.movesLeft <= 1;
    return isNear && retrace(level, states, clues).length > 0 ? clues : undefined;
  });
  return expected.slice(1).some(Boolean) ? undefined : expected[0];
}

/** Whether the old advice has most likely been overtaken, though it is not clear by what. */
function hasMovedOn({ display, movesLeft }: Clues, { start, moves }: Draft): boolean {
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
  const action = locate(record, clues, watch.seen?.path ?? AT_THE_START);
  return action && { watch: { ...watch, seen: { puzzle, view, path: action.path } }, action };
}

/** The display, the moves, Store and raised keys change in play. Those are settled only while nothing has been pressed. */
function doubtsSettledBy(reading: LevelReading, clues: Clues, record: LevelRecord): Field[] {
  const agrees = (field: Field): boolean => textOf(reading.draft, field) === textOf(record.puzzle, field);
  const isAtStart = agrees("start") && agrees("moves");
  const staysPut = (field: Field): boolean =>
    !["start", "moves", "stored"].includes(field) && String(clues.raises) === "0";
  return openDoubts(record).filter(
    (field) => agrees(field) && !doubtsOf(reading).includes(field) && (isAtStart || staysPut(field)),
  );
}

/** More moves than the level has show that it was joined halfway, and that this is its real start. */
function looksLike(puzzle: Draft, seen: Draft, doubts: readonly Field[]): boolean {
  const hasItsGoal = doubts.includes("goals") || goalsOf(seen).some((goal) => goalsOf(puzzle).includes(goal));
  const hasMoreMoves = !doubts.includes("moves") && Number(seen.moves) > Number(puzzle.moves);
  return hasItsGoal && !hasMoreMoves && numbersAgree(puzzle, seen);
}
