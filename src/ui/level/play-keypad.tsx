import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { keyCells } from "../../calculator/draft.ts";
import { placesFor } from "../../calculator/play.ts";
import { parseKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import { pressOf } from "../../coach/level/attempt.ts";
import { gameOf } from "../../coach/level/record.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import { act } from "../current.ts";
import { Digits } from "../guide/digits.tsx";
import type { Guide } from "../guide/guide.ts";
import { Picked } from "../guide/picked.tsx";
import { describePick } from "../guide/press-words.ts";
import { Button } from "../parts/button.tsx";
import { captionOf, KeyCap } from "../parts/key-cap.tsx";
import { Sheet } from "../parts/sheet.tsx";
import { useLongPress } from "../parts/use-long-press.ts";

/** The game as it should look by now. The player can try their own presses on it. */
export function PlayKeypad({ guide }: { guide: Guide }): JSX.Element {
  const { level, solution, advice, record } = guide;
  const { position, movesLeft, turns, status } = advice.now;
  const keys = level.buttons.map(parseKey);
  // Keys whose numbers are unknown are shown as the level has them.
  const labels = advice.unknown.includes("raise") ? level.buttons : advice.now.labels;
  const isOver = status !== "playing" || movesLeft === 0 || advice.status === "unclear";
  const next = advice.status === "winnable" ? guide.next?.move : undefined;
  /** The button that is waiting for its place to be picked. */
  const [picking, setPicking] = useState<number>();

  function press(button: number, place = 0, hold = false): void {
    setPicking(undefined);
    act({ type: "pressed", presses: [pressOf(level, { button, place, hold })], after: turns.length });
  }
  const tap = (button: number): void => (keys[button].kind.places ? setPicking(button) : press(button));
  const store = keys.findIndex(({ kind }) => kind === KINDS.store);
  const hold = (): void => press(store, 0, true);
  const storeHandlers = useLongPress(() => tap(store), hold);

  const game = gameOf(record);
  const clearKey = (
    <button
      key="clear"
      type="button"
      class={`cell ${advice.status === "lost" ? "lit" : ""}`}
      onClick={() => act({ type: "cleared" })}
    >
      <KeyCap label={LOOKS[game].clearLabel} colour="red" />
    </button>
  );
  function key(cell: number): JSX.Element {
    const button = keyCells(record.puzzle).indexOf(cell);
    if (!keys[button]) return cell === LOOKS[game].clearCell ? clearKey : <span key={cell} class="cell" />;
    const showsMemory = button === store && position.memory !== NOTHING && !advice.unknown.includes("memory");
    return (
      <button
        key={cell}
        type="button"
        class={`cell ${next?.button === button ? "lit" : ""}`}
        disabled={isOver}
        {...(button === store ? storeHandlers : { onClick: () => tap(button) })}
      >
        <KeyCap label={labels[button]} stored={showsMemory ? position.memory : undefined} />
      </button>
    );
  }

  return (
    <div class="calculator">
      <div class="lcd play-display">
        <small>{t("play.counters", { moves: movesLeft, goal: solution.goal })}</small>
        <Digits
          text={turns.at(-1)?.shows ?? position.display}
          lock={advice.question ? 0 : position.lock}
          portal={level.portal}
        />
        {/* The headline may be out of view, and a screen reader has had it already. */}
        {guide.isBegun && <p aria-hidden="true">{guide.headline}</p>}
      </div>
      <div class="keypad">
        {record.puzzle.cells.map((_, cell) => key(cell))}
        {record.puzzle.cells[LOOKS[game].clearCell] !== "" && clearKey}
      </div>
      {store >= 0 && (
        <Button disabled={isOver} onClick={hold}>
          {captionOf(KINDS.store.label, true)}
        </Button>
      )}
      {picking !== undefined && (
        <Sheet title={t("play.whereToPress", { key: labels[picking] })} onClose={() => setPicking(undefined)}>
          <div class="menu">
            {placesFor(keys[picking], position.display).map((place) => (
              <Button
                key={place}
                look={next?.button === picking && next.place === place ? "primary" : undefined}
                onClick={() => press(picking, place)}
              >
                <Picked label={labels[picking]} display={position.display} place={place} />{" "}
                {describePick(labels[picking], position.display, place)}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
