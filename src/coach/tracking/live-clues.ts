/** The clues in one reading of many, which can lean on the player's answers and on where the game just was. */
import { type Draft, type Field, textOf } from "../../calculator/draft.ts";
import { type GameState, play, startOf } from "../../calculator/play.ts";
import type { Level } from "../../calculator/rules/level.ts";
import type { LevelReading } from "../../vision/reading.ts";
import { AT_THE_START, type Path, stateOf } from "../level/attempt.ts";
import { levelOf } from "../level/puzzle.ts";
import { type LevelRecord, setFields, withFieldsOf } from "../level/record.ts";
import { doubtsOf } from "../level/sighting.ts";
import { type Clues, cluesIn, fitsClues, isPosition, POSITION } from "./clues.ts";
import { advicesAt } from "./endings.ts";
import { statesAfter } from "./locate.ts";
import { retrace } from "./retrace.ts";
import type { Watch } from "./watch.ts";

/**
 * A camera repeats its misreadings, so an answer holds for as long as its field looks as it did in one of the readings
 * that were `askedAbout`.
 */
export function liveClues(
  record: LevelRecord,
  reading: LevelReading,
  askedAbout: readonly Draft[],
  seen: Watch["seen"],
): Clues | undefined {
  const level = levelOf(record.puzzle);
  if (!level) return undefined;
  const doubts = doubtsOf(reading);
  const looksAlike = (field: Field, other: Draft): boolean => textOf(other, field) === textOf(reading.draft, field);
  // The answers about the display and the moves are about the start. A sure number that comes up later is just that.
  const first = record.source?.draft;
  const isAtStart = first !== undefined && POSITION.every((field) => looksAlike(field, first));
  const holds = (field: Field): boolean =>
    isPosition(field)
      ? first !== undefined && looksAlike(field, first) && (isAtStart || doubts.includes(field))
      : askedAbout.some((other) => looksAlike(field, other));
  const answered = setFields(record).filter(
    (field) => holds(field) && (askedAbout.length > 0 || looksAlike(field, record.puzzle)),
  );
  const draft = withFieldsOf(record.puzzle, answered, reading.draft);
  // An answer about a key leaves it doubtful, so that it tells nothing of how far the keys are raised.
  const open = doubts.filter((field) => !(isPosition(field) && answered.includes(field)));
  if (!open.some(isPosition)) return cluesIn(level, draft, open);

  const textsOf = (field: "start" | "moves"): string[] =>
    open.includes(field) ? [draft[field], ...(reading.evidence[field]?.alternatives ?? [])] : [draft[field]];
  const rest = open.filter((field) => !isPosition(field));
  const [read, ...others] = textsOf("start").flatMap((start) =>
    textsOf("moves").map((moves) => cluesIn(level, { ...draft, start, moves }, rest)),
  );
  const counted = open.includes("moves") ? undefined : cluesIn(level, { ...draft, start: "0" }, rest);
  const unknown = counted && { ...counted, display: undefined };
  if (seen && JSON.stringify(unknown) === seen.view) return unknown;
  if (read && foretold(level, record, seen?.path ?? AT_THE_START).some((state) => fitsClues(state, read))) return read;

  const states = seen ? statesAfter(level, seen.path) : [];
  const isOnePressOn = (clues: Clues | undefined): clues is Clues =>
    clues !== undefined && states[0]?.movesLeft - clues.movesLeft === 1 && retrace(level, states, clues).length > 0;
  if (isOnePressOn(read) && !others.some(isOnePressOn)) return read;
  // The counter alone says that one press was made. The advice then says which display it takes for granted.
  return isOnePressOn(unknown) ? unknown : undefined;
}

/** Where the game is if the player does as they were told: where it was, anywhere on the advised way, or at the start. */
function foretold(level: Level, record: LevelRecord, watched: Path): GameState[] {
  const ways = advicesAt(record, watched).flatMap(({ challenge, advice: { status, now, ahead } }) => {
    const moves = status === "winnable" ? ahead.map(({ move }) => move) : [];
    return moves.map((_, at) => stateOf(play(challenge.level, undefined, moves.slice(0, at + 1), stateOf(now))));
  });
  return [...statesAfter(level, watched), ...ways, startOf(level)];
}
