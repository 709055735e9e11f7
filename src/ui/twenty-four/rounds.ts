/** The round that is being played in each way to play, and the player's scores. All of it lasts through a reload. */
import * as v from "valibot";
import { GAME_RECORD, GAMES, type Game, type GameRecord } from "../../storage/games.ts";
import { dateAt } from "../../twenty-four/dates.ts";
import { type DealOptions, DIFFICULTIES, randomSeed } from "../../twenty-four/deal.ts";
import type { Puzzle } from "../../twenty-four/hand.ts";
import { newRound, type Round, type RoundOutcome } from "../../twenty-four/round.ts";
import { NO_SCORE, scoreAfter } from "../../twenty-four/score.ts";
import { puzzles } from "../../workers/bridges.ts";
import { remembered, store } from "../stores.ts";

const UNPLAYED: GameRecord = { score: NO_SCORE };

export const dealOptions = remembered<DealOptions>(
  "deal",
  v.object({ highest: v.picklist([9, 13]), wanted: v.picklist([...DIFFICULTIES, "solvable", "any"]) }),
  { highest: 9, wanted: "solvable" },
);
export const showsClock = remembered("clock", v.boolean(), true);
export const isTyping = remembered("typing", v.boolean(), false);

/** A component that calls it follows it. */
export const recordOf = (game: Game): GameRecord => store.load(GAME_RECORD, game) ?? UNPLAYED;

export function setRound(game: Game, round: Round): void {
  store.change(GAME_RECORD, game, (record = UNPLAYED) => ({ ...record, round }));
}

export function updateRound(game: Game, changes: Partial<Round>): void {
  const { round } = recordOf(game);
  if (round) setRound(game, { ...round, ...changes });
}

export function finish(game: Game, outcome: RoundOutcome): void {
  const { round } = recordOf(game);
  if (!round || round.outcome) return;
  const finished = { ...round, outcome, hints: 0 };
  store.change<GameRecord>(GAME_RECORD, game, ({ score } = UNPLAYED) => ({
    round: finished,
    score: scoreAfter(score, finished, Date.now()),
  }));
}

/** The solver may have been asked about a part of a hand, so every round that is open counts as helped. */
export function noteSolverAsked(): void {
  for (const game of GAMES) {
    const { round } = recordOf(game);
    if (round && !round.outcome) updateRound(game, helped(round));
  }
}

function helped({ interrupted }: Round): Partial<Round> {
  return { isHelped: true, interrupted: interrupted && { ...interrupted, isHelped: true } };
}

export async function dealAnew(game: Game): Promise<void> {
  const last = recordOf(game).round;
  const options = dealOptions.peek();
  const today = dateAt(Date.now());
  const puzzle = await puzzles.run<Puzzle>(async (api) => {
    if (game === "daily") return api.dailyDeal(today);
    if (game === "countdown") return api.dealCountdown(randomSeed());
    return api.deal(last ? randomSeed() : await api.gentleSeed(randomSeed(), options), options);
  });
  const round = { ...newRound(puzzle, game === "daily" ? today : undefined), tickedAt: Date.now() };
  // Another tab or a restore may have brought a round meanwhile.
  const isStillDue = JSON.stringify(recordOf(game).round?.puzzle) === JSON.stringify(last?.puzzle);
  if (isStillDue) setRound(game, round);
  else store.join(GAME_RECORD, game, { ...UNPLAYED, round });
}
