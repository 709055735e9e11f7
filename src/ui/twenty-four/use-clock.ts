import { useEffect } from "preact/hooks";
import { isSameSecond, ticked } from "../../twenty-four/round.ts";
import { usePageVisibility } from "../parts/use-page-visibility.ts";
import { type Game, rounds } from "./rounds.ts";

/** Several times a second, since a timer that is a little late would otherwise skip one. */
const LOOK_EVERY = 250;

/** Runs the clock of a game's round for as long as the page is in view. */
export function useClock(game: Game | undefined): void {
  const isVisible = usePageVisibility();
  useEffect(() => {
    if (!game || !isVisible) return;
    const [round, startedAt] = [rounds[game], Date.now()];
    const timer = setInterval(() => {
      const [latest, now] = [round.peek(), Date.now()];
      if (latest && !isSameSecond(startedAt, now)) round.value = ticked(latest, now);
    }, LOOK_EVERY);
    return () => clearInterval(timer);
  }, [game, isVisible]);
}
