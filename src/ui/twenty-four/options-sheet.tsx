import type { JSX } from "preact";
import type { Game } from "../../storage/games.ts";
import type { DealOptions } from "../../twenty-four/deal.ts";
import { makePuzzleQuery } from "../../twenty-four/hand.ts";
import { hasMoves } from "../../twenty-four/round.ts";
import { t } from "../../words/say.ts";
import { Choice, inWords } from "../controls/choice.tsx";
import { LinkButton } from "../controls/link-button.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { flash, messageFor } from "../notices.ts";
import { dealAnew, dealOptions, recordOf, showsClock } from "./rounds.ts";

const WANTED = [
  ["easy", "game.easy"],
  ["medium", "game.medium"],
  ["hard", "game.hard"],
  ["solvable", "game.solvable"],
  ["any", "game.any"],
] as const;

const HIGHEST = [
  [9, "game.toNine"],
  [13, "game.toKing"],
] as const;

const CLOCK = [
  [true, "game.shown"],
  [false, "game.hidden"],
] as const;

export function OptionsSheet({ game, onClose }: { game: Game; onClose: () => void }): JSX.Element {
  const options = dealOptions.value;
  const { round } = recordOf(game);
  function set(change: Partial<DealOptions>): void {
    dealOptions.value = { ...options, ...change };
    // A round that is under way is kept, and the next deal follows the choice.
    if (round && !round.interrupted && (round.outcome || !hasMoves(round)))
      dealAnew(game).catch((error) => flash(messageFor(error)));
  }
  function setClock(isShown: boolean): void {
    showsClock.value = isShown;
  }
  return (
    <Sheet title={t("common.more")} onClose={onClose}>
      {game === "24" && (
        <>
          <Choice
            label={t("game.hands")}
            options={inWords(WANTED)}
            value={options.wanted}
            onChange={(wanted) => set({ wanted })}
          />
          <Choice
            label={t("game.cards")}
            options={inWords(HIGHEST)}
            value={options.highest}
            onChange={(highest) => set({ highest })}
          />
        </>
      )}
      <Choice label={t("game.clock")} options={inWords(CLOCK)} value={showsClock.value} onChange={setClock} />
      {round && (
        <LinkButton screen="24" query={makePuzzleQuery(round.puzzle)}>
          {t("game.share")}
        </LinkButton>
      )}
    </Sheet>
  );
}
