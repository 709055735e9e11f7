import { COLUMNS } from "../../calculator/draft.ts";
import { type Box, heightOf, widthOf } from "../../vision/geometry/shapes.ts";
import { printedLabel } from "../controls/key-cap.tsx";
import { type Brush, COLOURS, faceOf } from "./brush.ts";
import type { DrawnKey } from "./card.ts";

const GAP = 12;
const ROWS = 3;

/** The keys where the game has them, each with its marks above its label. */
export function drawKeypad(brush: Brush, keys: readonly DrawnKey[], area: Box): void {
  const rows = Math.max(ROWS, ...keys.map(({ cell }) => 1 + Math.floor(cell / COLUMNS)));
  const [across, down] = [(widthOf(area) + GAP) / COLUMNS - GAP, (heightOf(area) + GAP) / rows - GAP];
  for (let cell = 0; cell < rows * COLUMNS && keys.length > 0; cell++) {
    const x = area.left + (cell % COLUMNS) * (across + GAP);
    const y = area.top + Math.floor(cell / COLUMNS) * (down + GAP);
    const key = keys.find((one) => one.cell === cell);
    if (key?.marks.some(({ isNext }) => isNext)) brush.fill(COLOURS.lime, x - 7, y - 7, across + 14, down + 14, 20);
    brush.fill(key ? faceOf(key.label) : "#ffffff14", x, y, across, down);
    if (!key) continue;
    const middle = key.marks.length > 0 ? 0.74 : 0.5;
    brush.write(printedLabel(key.label), 0.34 * down, "#fff", x + across / 2, y + middle * down, across - GAP);

    const [size, texts] = [0.32 * down, key.marks.map(({ text, note }) => (note ? `${text} ${note}` : text))];
    const widths = texts.map((text) => Math.max(1.3 * size, brush.widthOf(text, size) + 0.5 * size));
    const squeeze = Math.min(1, (across - 6 - 3 * widths.length) / widths.reduce((sum, width) => sum + width, 0));
    let left = x + 5;
    for (const [at, { isNext }] of key.marks.entries()) {
      const width = squeeze * widths[at];
      brush.fill(isNext ? COLOURS.lime : "#fff", left, y + 5, width, 1.3 * size, 0.65 * size);
      brush.write(texts[at], size, COLOURS.ink, left + width / 2, y + 6 + 0.65 * size, width - 0.3 * size * squeeze);
      left += width + 3;
    }
  }
}
