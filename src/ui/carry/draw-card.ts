import { findKey } from "../../calculator/rules/key.ts";
import type { Slot } from "../level/guide.ts";
import { printedLabel } from "../parts/key-cap.tsx";
import type { Card } from "./card.ts";

export const CARD_SIZE = { width: 640, height: 400 };
const [COLUMNS, ROWS, GAP, TOP] = [3, 3, 12, 104];
const [BACK, TEXT, LIME] = ["#20282b", "#f4f1e8", "#c9f26b"];

/** It is seen very small, over the game: nine presses at a time, and the next in a bright frame. */
export function drawCard(context: CanvasRenderingContext2D, { title, headline, slots }: Card): void {
  const { width, height } = CARD_SIZE;
  function write(text: string, size: number, colour: string, x: number, y: number, room: number): void {
    Object.assign(context, {
      font: `600 ${size}px Rubik, sans-serif`,
      fillStyle: colour,
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(text, x, y, room);
  }
  function fill(colour: string, x: number, y: number, across: number, down: number): void {
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(x, y, across, down, 14);
    context.fill();
  }
  context.fillStyle = BACK;
  context.fillRect(0, 0, width, height);
  write(title, 24, TEXT, width / 2, 22, width - 2 * GAP);
  write(headline, 46, LIME, width / 2, 66, width - 2 * GAP);

  const next = Math.max(
    0,
    slots.findIndex(({ state }) => state === "next"),
  );
  const first = next - (next % (COLUMNS * ROWS));
  const [across, down] = [(width - GAP) / COLUMNS - GAP, (height - TOP) / ROWS - GAP];
  for (const [index, slot] of slots.slice(first, first + COLUMNS * ROWS).entries()) {
    const [x, y] = [GAP + (index % COLUMNS) * (across + GAP), TOP + Math.floor(index / COLUMNS) * (down + GAP)];
    context.globalAlpha = slot.state === "made" ? 0.3 : 1;
    if (slot.state === "next") fill(LIME, x - 7, y - 7, across + 14, down + 14);
    fill(faceOf(slot), x, y, across, down);
    const label = slot.turn ? `${slot.turn.move.hold ? "hold " : ""}${printedLabel(slot.turn.label)}` : "";
    write(label, 44, "#fff", x + across / 2, y + down / 2, across - GAP);
  }
  context.globalAlpha = 1;
}

/** The theme has the keys' colours. */
function faceOf({ turn }: Slot): string {
  const colour = turn ? findKey(turn.label)?.kind.colour : "unknown";
  return getComputedStyle(document.documentElement).getPropertyValue(`--key-${colour}`);
}
