/** The round that is being played in each way to play, and the player's scores. All of it lasts through a reload. */
import type { Signal } from "@preact/signals";
import * as v from "valibot";
import { dateAt } from "../../twenty-four/dates.ts";
import { type DealOptions, DIFFICULTIES, randomSeed } from "../../twenty-four/deal.ts";
import type { Puzzle } from "../../twenty-four/hand.ts";
import { OPERATORS } from "../../twenty-four/operators.ts";
import { newRound, type Round, type RoundOutcome } from "../../twenty-four/round.ts";
import { type Score, StoredScore, scoreAfter, withDates } from "../../twenty-four/score.ts";
import { puzzles } from "../../workers/bridges.ts";
import { remembered } from "../storage/remembered.ts";

export const GAMES = ["24", "daily", "countdown"] as const;
export type Game = (typeof GAMES)[number];

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const PlainRound = v.object({
  puzzle: v.object({
    hand: v.pipe(v.array(Count), v.minLength(1), v.maxLength(6)),
    target: v.pipe(v.string(), v.regex(/^-?\d+(\/[1-9]\d*)?$/)),
    countdown: v.optional(v.boolean()),
  }),
  date: v.optional(
    v.pipe(
      v.string(),
      v.check((date) => !Number.isNaN(Date.parse(date))),
    ),
  ),
  isChosen: v.optional(v.boolean()),
  merges: v.array(v.object({ left: Count, operator: v.picklist(OPERATORS), right: Count })),
  typed: v.string(),
  hints: Count,
  isHelped: v.optional(v.boolean()),
  seconds: Count,
  tickedAt: v.optional(v.number()),
  outcome: v.optional(v.picklist(["won", "given up"])),
  isCalledImpossible: v.optional(v.boolean()),
});
const StoredRound = v.object({ ...PlainRound.entries, interrupted: v.optional(PlainRound) });

function forEachGame<T>(make: (game: Game) => T): Record<Game, T> {
  return Object.fromEntries(GAMES.map((game) => [game, make(game)])) as Record<Game, T>;
}

export const rounds = forEachGame(
  (game): Signal<Round | undefined> => remembered<Round | undefined>(`round.${game}`, StoredRound, undefined),
);
export const scores = forEachGame((game) => remembered<Score>(`score.${game}`, StoredScore, { streak: 0 }));

export const dealOptions = remembered<DealOptions>(
  "deal",
  v.object({ highest: v.picklist([9, 13]), wanted: v.picklist([...DIFFICULTIES, "solvable", "any"]) }),
  { highest: 9, wanted: "solvable" },
);
export const showsClock = remembered("clock", v.boolean(), true);
export const isTyping = remembered("typing", v.boolean(), false);

/** The first release stored only the seed of its hand. */
const storedSeed = remembered("seed", v.pipe(v.number(), v.integer()), 0);

export function updateRound(game: Game, changes: Partial<Round>): void {
  const round = rounds[game].peek();
  if (round) rounds[game].value = { ...round, ...changes };
}

export function finish(game: Game, outcome: RoundOutcome): void {
  const round = rounds[game].peek();
  if (!round || round.outcome) return;
  const finished = { ...round, outcome, hints: 0 };
  rounds[game].value = finished;
  scores[game].value = scoreAfter(scores[game].peek(), finished);
}

/** The solver may have been asked about a part of a hand, so every round that is open counts as helped. */
export function noteSolverAsked(): void {
  for (const game of GAMES) {
    const round = rounds[game].peek();
    if (round && !round.outcome) updateRound(game, helped(round));
  }
}

function helped({ interrupted }: Round): Partial<Round> {
  return { isHelped: true, interrupted: interrupted && { ...interrupted, isHelped: true } };
}

export async function dealAnew(game: Game): Promise<void> {
  const last = rounds[game].peek();
  const options = dealOptions.peek();
  const today = dateAt(Date.now());
  const puzzle = await puzzles.run<Puzzle>(async (api) => {
    if (game === "daily") return api.dailyDeal(today);
    if (game === "countdown") return api.dealCountdown(randomSeed());
    return api.deal(last ? randomSeed() : storedSeed.peek() || (await api.gentleSeed(randomSeed(), options)), options);
  });
  // In earlier releases only the round knew the date of the last win.
  if (last?.date && last.outcome === "won") scores[game].value = withDates(scores[game].peek(), last.date);
  rounds[game].value = { ...newRound(puzzle, game === "daily" ? today : undefined), tickedAt: Date.now() };
}
