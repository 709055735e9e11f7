import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { attempt, InputError, within } from "../../input/input-error.ts";
import { message } from "../../input/message.ts";
import { GAMES, type Game } from "../../storage/games.ts";
import { type Puzzle, parsePuzzleQuery } from "../../twenty-four/hand.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { Choice, inWords } from "../controls/choice.tsx";
import { Screen } from "../controls/screen.tsx";
import { messageFor, notify } from "../notices.ts";
import { navigate, route } from "../router.ts";
import { remembered } from "../stores.ts";
import { startChosen } from "./chosen-hand.ts";
import { GameView } from "./game-view.tsx";
import { HandSolver } from "./hand-solver.tsx";
import { OptionsSheet } from "./options-sheet.tsx";
import { useClock } from "./use-clock.ts";
import "./twenty-four.css";

const TABS = [
  ["24", "game.plain"],
  ["daily", "game.daily"],
  ["countdown", "game.countdown"],
  ["solver", "game.solver"],
] as const;

const tab = remembered("tab", v.picklist([...GAMES, "solver"]), "24");

/** The game whose clock runs on while the solver is open. */
const lastGame = remembered<Game>("lastGame", v.picklist(GAMES), "24");

function openTab(next: typeof tab.value): void {
  const left = tab.peek();
  if (next === "solver" && left !== "solver") lastGame.value = left;
  tab.value = next;
}

function playChosen(puzzle: Puzzle): void {
  openTab(startChosen(puzzle));
}

function followLink(query: string): void {
  const puzzle = attempt(() => within(message("where.link"), () => parsePuzzleQuery(query)));
  if (puzzle instanceof InputError) notify({ topic: "link", tone: "problem", text: messageFor(puzzle) });
  else playChosen(puzzle);
  navigate({ screen: "24" }, "replace");
}

export function TwentyFourScreen(): JSX.Element {
  const [showsOptions, setShowsOptions] = useState(false);
  const { query } = route.value;
  useLayoutEffect(() => void (query && followLink(query)), [query]);
  const game = tab.value === "solver" ? undefined : tab.value;
  useClock(game ? undefined : lastGame.value);
  const corner = game && (
    <Button look="quiet" icon="more" label={t("common.more")} onClick={() => setShowsOptions(true)} />
  );
  return (
    <Screen title={t("game.title")} corner={corner}>
      <div class="stack tight game-table">
        <Choice label={t("game.way")} hidesLabel options={inWords(TABS)} value={tab.value} onChange={openTab} />
        {game && !query && <GameView key={game} game={game} />}
        {/* It stays in the page, so that a look at a game loses nothing typed in it. */}
        <div hidden={game !== undefined}>
          <HandSolver onPlay={playChosen} />
        </div>
      </div>
      {showsOptions && game && <OptionsSheet game={game} onClose={() => setShowsOptions(false)} />}
    </Screen>
  );
}
