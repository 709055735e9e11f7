import { box } from "../../vision/geometry/shapes.ts";
import { Brush, COLOURS } from "./brush.ts";
import type { AnswerCard } from "./card.ts";
import { drawKeypad } from "./draw-keypad.ts";

export const CARD_SIZE = { width: 640, height: 480 };
const [MARGIN, TOP, LINE] = [12, 106, 34];
const MOST_LINES = 2;

/** It is seen very small, over the game, so it is that game's keypad with little else. */
export function drawCard(context: CanvasRenderingContext2D, { title, headline, keys, lines }: AnswerCard): void {
  const { width, height } = CARD_SIZE;
  const brush = new Brush(context);
  brush.clear();
  brush.write(title, 24, COLOURS.text, width / 2, 22, width - 2 * MARGIN);
  brush.write(headline, 46, COLOURS.lime, width / 2, 66, width - 2 * MARGIN);
  const shown = lines.slice(-MOST_LINES);
  const bottom = height - MARGIN - LINE * shown.length;
  drawKeypad(brush, keys, box(MARGIN, TOP, width - MARGIN, bottom));
  for (const [index, line] of shown.entries())
    brush.write(line, 26, COLOURS.text, width / 2, bottom + LINE * (index + 0.8), width - 2 * MARGIN);
}
