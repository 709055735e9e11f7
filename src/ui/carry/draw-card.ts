import { describePick } from "../guide/press-words.ts";
import { captionOf } from "../parts/key-cap.tsx";
import { Brush, COLOURS, faceOf } from "./brush.ts";
import type { AnswerCard } from "./card.ts";

export const CARD_SIZE = { width: 640, height: 400 };
const [GAP, TOP, LINE] = [12, 104, 34];
const [MOST_ROWS, MOST_LINES] = [16, 3];

/** It is seen very small, over the game. All the presses of any real level fit, and the next has a bright frame. */
export function drawCard(context: CanvasRenderingContext2D, { title, headline, rows, lines }: AnswerCard): void {
  const { width, height } = CARD_SIZE;
  const brush = new Brush(context);
  brush.clear();
  brush.write(title, 24, COLOURS.text, width / 2, 22, width - 2 * GAP);
  brush.write(headline, 46, COLOURS.lime, width / 2, 66, width - 2 * GAP);

  const next = Math.max(
    0,
    rows.findIndex(({ state }) => state === "next"),
  );
  const page = rows.slice(next - (next % MOST_ROWS)).slice(0, MOST_ROWS);
  const columns = page.length > 9 ? 4 : 3;
  const bottom = height - LINE * Math.min(lines.length, MOST_LINES);
  const across = (width - GAP) / columns - GAP;
  const down = Math.min(96, (bottom - TOP) / Math.ceil(page.length / columns) - GAP);
  for (const [index, { state, turn, label = turn?.label, shows }] of page.entries()) {
    const [x, y] = [GAP + (index % columns) * (across + GAP), TOP + Math.floor(index / columns) * (down + GAP)];
    const write = (text: string, size: number, share: number): void =>
      brush.write(text, size * down, "#fff", x + across / 2, y + share * down, across - GAP);
    context.globalAlpha = state === "made" ? 0.3 : 1;
    if (state === "next") brush.fill(COLOURS.lime, x - 7, y - 7, across + 14, down + 14);
    brush.fill(faceOf(label), x, y, across, down);
    const pick = turn?.move.place ? describePick(turn.label, turn.before.display, turn.move.place) : undefined;
    write(label ? captionOf(label, turn?.move.hold) : shows ? `→ ${shows}` : "", pick ? 0.44 : 0.5, pick ? 0.32 : 0.5);
    if (pick) write(pick, 0.33, 0.74);
  }
  context.globalAlpha = 1;
  for (const [index, line] of lines.slice(0, MOST_LINES).entries())
    brush.write(line, 26, COLOURS.text, width / 2, bottom + LINE * (index + 0.4), width - 2 * GAP);
}
