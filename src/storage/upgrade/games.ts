/** Earlier releases kept the round and the score of each way to play among the settings. */
import * as v from "valibot";
import { dateAt, daysBefore } from "../../twenty-four/dates.ts";
import { DIFFICULTIES, deal } from "../../twenty-four/deal.ts";
import { newRound, type Round } from "../../twenty-four/round.ts";
import { mergeScores, NO_SCORE, type Score } from "../../twenty-four/score.ts";
import { type Game, type GameRecord, StoredRound } from "../games.ts";
import { Index, perhaps } from "../level-parts.ts";
import type { Settings } from "./first-look.ts";

const OldScore = perhaps(
  v.object({ streak: Index, best: v.optional(Index), daysWon: v.optional(v.array(v.string())) }),
);

const OldOptions = v.fallback(
  v.object({ highest: v.picklist([9, 13]), wanted: v.picklist([...DIFFICULTIES, "solvable", "any"]) }),
  { highest: 9, wanted: "solvable" },
);

/** Far more than anyone has played. It keeps a damaged number from filling storage. */
const LONGEST_STREAK = 10_000;

export function gameFromSettings(game: Game, settings: Settings): GameRecord | undefined {
  const round = v.parse(StoredRound, settings(`round.${game}`)) ?? (game === "24" ? seededRound(settings) : undefined);
  const old = v.parse(OldScore, settings(`score.${game}`));
  if (!round && !old) return undefined;
  const { streak = 0, best, daysWon = [] } = old ?? {};
  const wins = Array.from({ length: Math.min(streak, LONGEST_STREAK) }, (_, win) => win);
  const ended = round?.outcome === "given up" && !round.isChosen ? round : undefined;
  const score: Partial<Score> =
    game === "daily"
      ? { daysWon: [...daysWon, ...wins.map((back) => daysBefore(lastWinBy(round), back))], dayGivenUp: ended?.date }
      : // The wins had no times. These are the same on every device, so that two copies of a streak do not add up.
        { wonAt: wins.map((win) => win + 1), brokenAt: ended?.tickedAt ?? 0 };
  return { round, score: mergeScores(NO_SCORE, { ...NO_SCORE, best, ...score }) };
}

/** The first release kept only the seed of its hand. */
function seededRound(settings: Settings): Round | undefined {
  const seed = settings("seed");
  return v.is(Index, seed) && seed > 0 ? newRound(deal(seed, v.parse(OldOptions, settings("deal")))) : undefined;
}

/** A daily streak had no dates, and only its round knew when it ended. */
function lastWinBy(round: Round | undefined): string {
  return daysBefore(round?.date ?? dateAt(Date.now()), round?.outcome === "won" ? 0 : 1);
}
