import type { CSSProperties, JSX } from "preact";
import { useState } from "preact/hooks";
import { COLUMNS } from "../../calculator/draft.ts";
import { placesFor } from "../../calculator/play.ts";
import { parseKey } from "../../calculator/rules/key.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import { pressOf } from "../../coach/level/attempt.ts";
import { gameOf, progressIn } from "../../coach/level/record.ts";
import { around, type Box, box } from "../../vision/geometry/shapes.ts";
import { LOOKS } from "../../vision/looks.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { CloseUp, placedAt } from "../controls/close-up.tsx";
import { KeyCap, printedLabel } from "../controls/key-cap.tsx";
import { Sheet } from "../controls/sheet.tsx";
import { useLongPress } from "../controls/use-long-press.ts";
import { usePicture } from "../controls/use-picture.ts";
import { act, current } from "../current.ts";
import { cellBoxes } from "../editor/field-boxes.ts";
import type { Guide } from "../guide/guide.ts";
import { KeyMarks } from "../guide/key-marks.tsx";
import { cellOfClearKey, type MarkedKey } from "../guide/marks.ts";
import { Picked } from "../guide/picked.tsx";
import { describePick } from "../guide/press-words.ts";
import "./keypad.css";

export const canPress = ({ advice: { now, status }, record }: Guide): boolean =>
  now.status === "playing" && now.movesLeft > 0 && status !== "unclear" && !progressIn(record).path.ending;

/** Taps can come faster than the guide, so each follows what is stored by then. */
export function press({ level, record }: Guide, button: number, place = 0, hold = false): void {
  const after = progressIn(current.peek()?.record ?? record).path.presses.length;
  act({ type: "pressed", presses: [pressOf(level, { button, place, hold })], after });
}

const withRoomForMarks = ({ left, top, right, bottom }: Box): Box =>
  box(left - 0.025, top - 0.05 * (bottom - top), right + 0.025, bottom + 0.025 * (bottom - top));

/** The player's own keypad with the answer on it, or a drawn one if there is no picture. A tap plays a key. */
export function Keypad({ guide }: { guide: Guide }): JSX.Element {
  const { level, advice, record, keys, next } = guide;
  const { puzzle, source } = record;
  const { display, memory } = advice.now.position;
  const picture = usePicture(source);
  const boxes = picture && source?.evidence.start ? cellBoxes(source.evidence, puzzle.cells) : undefined;
  const clearCell = cellOfClearKey(puzzle, LOOKS[gameOf(record)].clearCell);
  /** The button that is waiting for its place to be picked. */
  const [picking, setPicking] = useState<number>();

  const store = level.buttons.indexOf(KINDS.store.label);
  const tap = (button: number): void =>
    parseKey(level.buttons[button]).kind.places ? setPicking(button) : press(guide, button);
  const storeHandlers = useLongPress(
    () => tap(store),
    () => press(guide, store, 0, true),
  );

  function styleOf(cell: MarkedKey["cell"]): CSSProperties {
    const at = cell === "clear" ? clearCell : cell;
    const found = boxes && ((cell === "clear" && source?.clearKey) || boxes[at]);
    return found ? placedAt(found) : { gridArea: `${1 + Math.floor(at / COLUMNS)} / ${1 + (at % COLUMNS)}` };
  }
  function keyFor({ cell, label, marks }: MarkedKey, button: number): JSX.Element {
    const stored = button === store && memory !== NOTHING && !advice.unknown.includes("memory") ? memory : undefined;
    // The picture shows the keys as they were read, and not as a correction or `[+]` has changed them.
    const isInPicture = boxes && (cell === "clear" ? source?.clearKey : source?.draft.cells[cell] === label);
    const presses = marks.map(({ text, note }) => [text, note].filter(Boolean).join(" ")).join(", ");
    const isIdle = cell !== "clear" && !canPress(guide);
    const onClick = cell === "clear" ? () => act({ type: "cleared" }) : () => tap(button);
    return (
      <button
        key={cell}
        type="button"
        class="cell"
        style={styleOf(cell)}
        aria-label={presses ? t("common.labelled", { label: printedLabel(label), text: presses }) : printedLabel(label)}
        // A disabled button would drop the keyboard's focus.
        aria-disabled={isIdle}
        {...(isIdle ? {} : button === store ? storeHandlers : { onClick })}
      >
        {!isInPicture && <KeyCap label={label} colour={cell === "clear" ? "red" : undefined} stored={stored} />}
        <KeyMarks marks={marks} />
      </button>
    );
  }
  function pick(button: number, place: number): void {
    setPicking(undefined);
    press(guide, button, place);
  }

  return (
    <div class="keypad">
      {picture && boxes ? (
        <CloseUp picture={picture} area={withRoomForMarks(around(boxes))}>
          {keys.filter(({ cell }) => cell !== "clear" || source?.clearKey || boxes[clearCell]).map(keyFor)}
        </CloseUp>
      ) : (
        <div class="drawn-keys">
          {puzzle.cells.map(
            (label, cell) => label === "" && cell !== clearCell && <i key={cell} style={styleOf(cell)} />,
          )}
          {keys.map(keyFor)}
        </div>
      )}
      {picking !== undefined && (
        <Sheet title={t("play.whereToPress", { key: keys[picking].label })} onClose={() => setPicking(undefined)}>
          <div class="menu">
            {placesFor(parseKey(level.buttons[picking]), display).map((place) => (
              <Button
                key={place}
                look={next?.move.button === picking && next.move.place === place ? "primary" : undefined}
                onClick={() => pick(picking, place)}
              >
                <Picked label={keys[picking].label} display={display} place={place} />{" "}
                {describePick(keys[picking].label, display, place)}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
