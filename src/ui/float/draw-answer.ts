import { COLUMNS, type Draft } from "../../calculator/draft.ts";
import { type Turn, turnsOf } from "../../calculator/play.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { type Box, box } from "../../vision/geometry/shapes.ts";
import { cautionsFor, extrasOf, outcomeOf } from "../../words/levels.ts";
import { sentence } from "../../words/say.ts";
import type { Solved } from "../../workers/solver.worker.ts";
import { captionOf } from "../controls/key-cap.tsx";
import { marksOn } from "../guide/marks.ts";
import { describePick, hasHold } from "../guide/press-words.ts";
import type { TimelineRow } from "../guide/situation.ts";
import { titleOf } from "../guide/title.ts";
import { Brush, COLOURS, faceOf } from "./brush.ts";
import type { DrawnKey } from "./card.ts";
import { drawKeypad } from "./draw-keypad.ts";

const [WIDTH, MARGIN] = [720, 32];
const KEY = { left: 84, width: 220, height: 70 };
/** In signs: where a note is broken. */
const LINE = /\S.{0,50}(?=\s|$)|\S{1,30}/g;

/** A band across the picture, which draws itself around its middle. */
interface Band {
  height: number;
  draw: (brush: Brush, middle: number) => void;
}

const textBand = (text: string, size: number, colour = COLOURS.text, height = 1.5 * size): Band => ({
  height,
  draw: (brush, middle) => brush.write(text, size, colour, MARGIN, middle, WIDTH - 2 * MARGIN, "left"),
});

const noteBands = (notes: string[]): Band[] =>
  notes.flatMap((note) => note.match(LINE) ?? []).map((line) => textBand(line, 24));

const pressBand = ({ label, move, before, shows }: Turn, index: number): Band => ({
  height: 84,
  draw(brush, middle) {
    const pick = move.place > 0 ? describePick(label, before.display, move.place) : "";
    brush.write(String(index + 1), 28, COLOURS.text, MARGIN, middle, KEY.left, "left");
    brush.fill(faceOf(label), KEY.left, middle - KEY.height / 2, KEY.width, KEY.height);
    brush.write(captionOf(label, move.hold), 36, "#fff", KEY.left + KEY.width / 2, middle, KEY.width - 20);
    brush.write(pick, 24, COLOURS.text, KEY.left + KEY.width + 16, middle, 210, "left");
    brush.write(shows, 38, COLOURS.lime, WIDTH - MARGIN, middle, 150, "right");
  },
});

function keypadBand(puzzle: Draft, level: Level, turns: readonly Turn[]): Band {
  const rows = turns.map((turn, at): TimelineRow => ({ state: "ahead", number: at + 1, turn, actions: [] }));
  const keys = marksOn(puzzle, level.buttons, rows) as DrawnKey[];
  const height = 130 * Math.ceil(puzzle.cells.length / COLUMNS);
  const area = (middle: number): Box => box(MARGIN, middle - height / 2, WIDTH - MARGIN, middle + height / 2);
  return { height: height + 24, draw: (brush, middle) => drawKeypad(brush, keys, area(middle)) };
}

/** The answer for every goal as a picture to share: on the keypad, and then a row for each press. */
export function drawAnswer(
  puzzle: Draft,
  { level, solutions }: Pick<Solved, "level" | "solutions">,
  warnings: string[],
): Promise<Blob | null> {
  const bands = [
    textBand(`${titleOf(puzzle)} · ${level.start} → ${level.goals.join(", ")}`, 44),
    ...noteBands([...extrasOf(level).map(sentence), ...warnings]),
    ...solutions.flatMap((solution) => {
      const turns = turnsOf(level, solution);
      const cautions = cautionsFor(hasHold(turns), solution.disputed, solution.storeIsFree);
      return [
        textBand(outcomeOf(level, solution), 32, COLOURS.lime, 64),
        ...(turns.length > 0 ? [keypadBand(puzzle, level, turns)] : []),
        ...turns.map(pressBand),
        ...noteBands(cautions),
      ];
    }),
    textBand("Calcsnap", 28, COLOURS.lime, 64),
  ];
  const height = bands.reduce((sum, band) => sum + band.height, 2 * MARGIN);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const brush = new Brush(canvas.getContext("2d") as CanvasRenderingContext2D);
  brush.clear();
  let top = MARGIN;
  for (const band of bands) {
    band.draw(brush, top + band.height / 2);
    top += band.height;
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
