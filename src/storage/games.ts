/** For each way to play the 24 game: the round that is being played, and the score. They change together. */
import * as v from "valibot";
import { OPERATORS } from "../twenty-four/operators.ts";
import { furtherOf, goesOnFrom, type Round } from "../twenty-four/round.ts";
import { mergeScores, type Score } from "../twenty-four/score.ts";
import type { Kind } from "./kind.ts";
import { Index, perhaps } from "./level-parts.ts";

export const GAMES = ["24", "daily", "countdown"] as const;
export type Game = (typeof GAMES)[number];

export interface GameRecord {
  round?: Round;
  score: Score;
}

const StoredDate = v.pipe(
  v.string(),
  v.check((date) => !Number.isNaN(Date.parse(date))),
);

const PlainRound = v.object({
  puzzle: v.object({
    hand: v.pipe(v.array(Index), v.minLength(1), v.maxLength(6)),
    target: v.pipe(v.string(), v.regex(/^-?\d+(\/[1-9]\d*)?$/)),
    countdown: v.optional(v.boolean()),
  }),
  date: v.optional(StoredDate),
  isChosen: v.optional(v.boolean()),
  merges: v.array(v.object({ left: Index, operator: v.picklist(OPERATORS), right: Index })),
  typed: v.string(),
  hints: Index,
  isHelped: v.optional(v.boolean()),
  seconds: Index,
  tickedAt: v.optional(v.number()),
  outcome: v.optional(v.picklist(["won", "given up"])),
  isCalledImpossible: v.optional(v.boolean()),
});

export const StoredRound = perhaps(v.object({ ...PlainRound.entries, interrupted: v.optional(PlainRound) }));

export const GAME_RECORD: Kind<GameRecord> = {
  name: "game",
  version: 1,
  schema: v.object({
    round: StoredRound,
    score: v.object({
      best: v.optional(Index),
      brokenAt: v.number(),
      wonAt: v.array(v.number()),
      daysWon: v.array(v.string()),
      dayGivenUp: v.optional(v.string()),
    }),
  }),
  merge: (own, other) => ({
    round: own.round && other.round ? furtherOf(own.round, other.round) : (own.round ?? other.round),
    score: mergeScores(own.score, other.score),
  }),
  wayBack: ({ round }, merged) =>
    round && merged.round && !goesOnFrom(merged.round, round) ? { change: (now) => ({ ...now, round }) } : undefined,
};
