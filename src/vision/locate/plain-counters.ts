/** Counters that are plain text on the screen, with no tile behind them. */
import { around, type Box, heightOf, inset, placeOf, widthOf } from "../geometry/shapes.ts";
import { blobsOf, maskAbove } from "../pixels/blobs.ts";
import { profile, spansAbove } from "../pixels/plane.ts";
import type { ScreenTop } from "./counters.ts";

/** Shares of the screen's brightness. A thin stroke is only faintly there, and a counter must not end before one. */
const DARKER_THAN = { surely: 0.75, faintly: 0.9 };
/** How high a letter is, in widths of the screen. */
const LETTER = { lowest: 0.02, highest: 0.09 };
/** In heights of the line: the gap between two counters, the narrowest counter, and what is cut out around one. */
const COUNTER = { apart: 2, narrowest: 2.5, across: 0.9, down: 0.6 };

/** The last two groups of words in the topmost line of small print, if it has two. */
export function plainCountersIn(screenTop: ScreenTop): Box[] {
  const { width, height, values } = screenTop;
  const darkness = { width, height, values: values.map((share) => 1 - share) };
  const blobs = blobsOf(maskAbove(darkness.values, 1 - DARKER_THAN.surely), width, 3);
  const letters = blobs.filter(
    (blob) =>
      blob.top > 0 &&
      blob.bottom < height &&
      blob.left > 0 &&
      blob.right < width &&
      heightOf(blob) > LETTER.lowest * width &&
      heightOf(blob) < LETTER.highest * width,
  );
  if (letters.length === 0) return [];
  const line = around(letters.filter(({ top }) => top < letters[0].bottom));
  const size = heightOf(line);
  const columns = profile(darkness, { ...line, left: 0, right: width }, "columns");
  // What lies at the very sides is the frame, and what is far taller than the line is a face or an icon.
  const icons = blobs.filter(
    (blob) => blob.top < line.bottom && heightOf(blob) > 2 * size && widthOf(blob) < width / 3,
  );
  const inked = spansAbove(columns, 1 - DARKER_THAN.faintly).filter(
    ({ start, end }) => start > 1 && end < width - 1 && !icons.some(({ left, right }) => start < right && end > left),
  );
  const isInked = columns.map((_, x) => Number(inked.some(({ start, end }) => x >= start && x < end)));
  const counters = spansAbove(isInked, 0, COUNTER.apart * size)
    .map(({ start, end }) => ({ ...line, left: start, right: end }))
    .filter((group) => widthOf(group) > COUNTER.narrowest * size)
    .slice(-2);
  if (counters.length < 2) return [];
  return counters.map((group) =>
    placeOf(screenTop.area, screenTop, inset(group, -COUNTER.across * size, -COUNTER.down * size)),
  );
}
