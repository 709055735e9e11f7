/** A hand from a link or from the solver takes the place of a round, which must not be lost by that. */

import type { Game } from "../../storage/games.ts";
import type { Puzzle } from "../../twenty-four/hand.ts";
import { chosenRound, hasMoves } from "../../twenty-four/round.ts";
import { t } from "../../words/say.ts";
import { dismiss, notify } from "../notices.ts";
import { recordOf, setRound } from "./rounds.ts";

const TOPIC = "interrupted";

/** Returns the game in which the hand is played. */
export function startChosen(puzzle: Puzzle): Game {
  const game = puzzle.countdown ? "countdown" : "24";
  const before = recordOf(game).round;
  const chosen = chosenRound(puzzle, before);
  if (chosen === before) return game;
  setRound(game, chosen);
  dismiss(TOPIC);
  if (before && !before.outcome && (hasMoves(before) || before.seconds > 0)) {
    const undo = (): void => {
      // The stored copy knows whether the solver has been asked since.
      setRound(game, { ...before, isHelped: before.isHelped || recordOf(game).round?.interrupted?.isHelped });
      dismiss(TOPIC);
    };
    notify({ topic: TOPIC, text: t("game.interrupted"), action: { label: t("common.undo"), run: undo } });
  }
  return game;
}

export function resumeInterrupted(game: Game): void {
  dismiss(TOPIC);
  const interrupted = recordOf(game).round?.interrupted;
  if (interrupted) setRound(game, interrupted);
}
