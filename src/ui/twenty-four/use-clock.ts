import { useEffect } from "preact/hooks";
import type { Game } from "../../storage/games.ts";
import { isSameSecond, ticked } from "../../twenty-four/round.ts";
import { usePageVisibility } from "../controls/use-page-visibility.ts";
import { recordOf, setRound } from "./rounds.ts";

/** Several times a second, since a timer that is a little late would otherwise skip one. */
const LOOK_EVERY = 250;

/** Runs the clock of a game's round for as long as the page is in view. */
export function useClock(game: Game | undefined): void {
  const isVisible = usePageVisibility();
  useEffect(() => {
    if (!game || !isVisible) return;
    const startedAt = Date.now();
    const timer = setInterval(() => {
      const [latest, now] = [recordOf(game).round, Date.now()];
      const next = latest && !isSameSecond(startedAt, now) ? ticked(latest, now) : latest;
      if (next && next !== latest) setRound(game, next);
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [game, isVisible]);
}
