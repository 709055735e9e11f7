/**
 * What lies at the top of the screen: in the first game two dark counters, and in Calculator 2 a grey bar with a light
 * chip for each goal. Lengths are in widths of the screen.
 */
import { type Box, box, heightOf, inset, middleOf, partOf, placeOf, widthOf } from "../geometry/shapes.ts";
import { opened } from "../pixels/morphology.ts";
import {
  countAbove,
  halved,
  lumaPlane,
  median,
  type Plane,
  quantile,
  type Span,
  spansAbove,
  usualOf,
  valuesIn,
} from "../pixels/plane.ts";
import type { View } from "../pixels/view.ts";

const PIXELS = 168;
/** Blur carries the frame, or the bar, this far onto the screen. */
const BLEED = 0.008;

/** The upper part of the screen, each pixel as a share of the bare screen's brightness there. */
export interface ScreenTop extends Plane {
  area: Box;
}

export function screenTopOf(view: View, screen: Box): ScreenTop {
  const area = inset({ ...screen, bottom: screen.top + Math.min(0.45, 0.62 * heightOf(screen)) }, BLEED);
  const luma = lumaPlane(
    view.sample(area, PIXELS, Math.max(8, Math.round((PIXELS * heightOf(area)) / widthOf(area))), 2, true),
  );
  // A closing that is wider than a counter is high leaves the bare screen, under whatever light there is.
  const small = halved(halved(luma));
  const bare = opened(framed(small), 6, -1);
  const { width, height, values } = luma;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) values[at] /= bare.values[((y >> 2) + 1) * bare.width + (x >> 2) + 1] + 1;
  }
  return { width, height, values, area };
}

/** With a light border, so that a counter beside the frame is not taken for more of the frame. */
function framed({ width, height, values }: Plane): Plane {
  const larger = new Float32Array((width + 2) * (height + 2)).fill(quantile(values, 0.7));
  for (let y = 0; y < height; y++) larger.set(values.subarray(y * width, (y + 1) * width), (y + 1) * (width + 2) + 1);
  return { width: width + 2, height: height + 2, values: larger };
}

/** If the level halfway to the darkest finds no counters, these shares of the screen's brightness are tried. */
const DARKER_THAN = [0.82, 0.5];
const COUNTER = { narrowest: 0.16, widest: 0.49, lowest: 0.05, darkShare: 0.55, outOfLine: 0.3 };

/** Two dark tiles side by side, or else the one that can be seen. */
export function countersIn(screenTop: ScreenTop): Box[] {
  let single: Box | undefined;
  const halfway = (quantile(screenTop.values, 0.08) + 1) / 2;
  for (const threshold of [halfway, ...DARKER_THAN]) {
    const tiles = darkTiles(screenTop, threshold);
    const pairs = tiles.flatMap((one) =>
      tiles.filter((other) => other.left >= one.right && isLevelWith(one, other)).map((other) => [one, other]),
    );
    // A face may be a dark tile too, but it is another size.
    const oddnessOf = ([one, other]: Box[]): number =>
      Math.abs(widthOf(one) - widthOf(other)) + Math.abs(heightOf(one) - heightOf(other)) + one.top;
    const [pair] = pairs.sort((one, other) => oddnessOf(one) - oddnessOf(other));
    if (pair) return pair.map((tile) => placeOf(screenTop.area, screenTop, tile));
    single ??= tiles[0];
  }
  return single ? [placeOf(screenTop.area, screenTop, single)] : [];
}

function isLevelWith(one: Box, other: Box): boolean {
  return Math.abs(middleOf(one).y - middleOf(other).y) < COUNTER.outOfLine * Math.min(heightOf(one), heightOf(other));
}

/**
 * Joins the rows' dark runs into rectangles. A tile's rows above and below its print are long runs with the same ends,
 * so this finds it even where it touches the frame, which connected components would not.
 */
function darkTiles(screenTop: ScreenTop, threshold: number): Box[] {
  const { width, height, values } = screenTop;
  const darkness = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) darkness[at] = -values[at];
  const tiles: Box[] = [];
  for (let y = 0; y < height; y++) {
    for (const { start, end } of spansAbove(darkness.subarray(y * width, (y + 1) * width), -threshold, 2)) {
      if (end - start < COUNTER.narrowest * width || end - start > COUNTER.widest * width) continue;
      const goesOn = (tile: Box): boolean =>
        Math.abs(tile.left - start) <= 4 &&
        Math.abs(tile.right - end) <= 4 &&
        darkShareIn(screenTop, box(start + 1, tile.bottom - 1, start + 4, y + 1), threshold) > 0.6;
      const tile = tiles.find(goesOn);
      if (tile)
        Object.assign(tile, { left: Math.min(tile.left, start), right: Math.max(tile.right, end), bottom: y + 1 });
      else tiles.push(box(start, y, end, y + 1));
    }
  }
  const solid = tiles.filter(
    (tile) => heightOf(tile) > COUNTER.lowest * width && darkShareIn(screenTop, tile, threshold) > COUNTER.darkShare,
  );
  // What is left of a wide tile on either side of its print can pass for a pair of tiles.
  return solid.filter((tile) => !solid.some((other) => other !== tile && liesWithin(tile, other)));
}

function liesWithin(inner: Box, outer: Box): boolean {
  return (
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top > outer.top &&
    inner.bottom < outer.bottom
  );
}

function darkShareIn(screenTop: ScreenTop, area: Box, threshold: number): number {
  const inside = valuesIn(screenTop, area);
  return 1 - countAbove(inside, threshold) / inside.length;
}

export interface Bar {
  box: Box;
  chips: Box[];
  /** How far the bar beside the chips is from plain. Something may then hide a chip. */
  unevenness: number;
  /** How much lighter the bar gets again to the left of its first chip. A chip in the shade may have been missed there. */
  chipBeyond: number;
}

const BAR = { darkerThan: 0.88, lowest: 0.07, highest: 0.26, widestGap: 0.075, narrowestChip: 0.03, aroundChip: 0.16 };
const CHIP_COLUMNS = 256;

/** Its right end, beyond the last chip, is dark from top to bottom. */
export function barIn(view: View, screenTop: ScreenTop): Bar | undefined {
  const { width, height } = screenTop;
  const bars: Bar[] = [];
  for (let x = width - 4; x > 0.55 * width && bars.length < 4; x -= 2) {
    const darkness = Array.from(
      { length: height },
      (_, y) => -(screenTop.values[y * width + x] + screenTop.values[y * width + x + 1]) / 2,
    );
    for (const rough of spansAbove(darkness, -BAR.darkerThan, 1)) {
      const halfway = (median(darkness.slice(rough.start, rough.end)) - 1) / 2;
      const [{ start, end } = { start: 0, end: 0 }] = spansAbove(
        darkness.slice(rough.start, rough.end),
        halfway,
        2,
      ).sort((one, other) => other.end - other.start - one.end + one.start);
      if (end - start < BAR.lowest * width || end - start > BAR.highest * width) continue;
      const area = placeOf(screenTop.area, screenTop, box(0, rough.start + start, x + 2, rough.start + end));
      bars.push({ box: area, ...chipsOn(view, area, screenTop.area.right - area.right) });
      // The first column that finds it can be the bar's rounded or notched end, where it is lower.
      const withChips = bars.filter(({ chips }) => chips.length > 0);
      if (withChips.length === 2)
        return heightOf(withChips[1].box) > 1.1 * heightOf(withChips[0].box) ? withChips[1] : withChips[0];
    }
  }
  return bars.find(({ chips }) => chips.length > 0) ?? bars[0];
}

/** They line up from the right. Their columns are light just inside the bar's top and bottom, where no print reaches. */
function chipsOn(view: View, bar: Box, shortfall: number): Omit<Bar, "box"> {
  const rows = 16;
  const { values } = lumaPlane(view.sample(bar, CHIP_COLUMNS, rows, 1));
  const below = lumaPlane(
    view.sample({ ...bar, top: bar.bottom + BLEED, bottom: bar.bottom + 0.02 }, CHIP_COLUMNS / 8, 1, 2),
  );
  const screen = usualOf(below.values);
  const bareAt = (x: number): number => Math.max(below.values[x >> 3], 0.85 * screen);
  const columns = (combine: (shares: number[]) => number, ...wanted: number[]): number[] =>
    Array.from({ length: CHIP_COLUMNS }, (_, x) =>
      combine(wanted.map((row) => values[row * CHIP_COLUMNS + x] / bareAt(x))),
    );
  const lightest = columns((shares) => Math.max(...shares), 3, 4, 11, 12);
  const darkest = columns((shares) => median(shares), 3, 5, 7, 10, 12).map((share, x) =>
    Math.min(share, ...[3, 12].map((row) => values[row * CHIP_COLUMNS + x] / bareAt(x))),
  );
  const grey = Math.min(...lightest.slice(-8, -1));
  const perColumn = widthOf(bar) / CHIP_COLUMNS;
  const spans = spansAbove(lightest, (grey + 1) / 2, 1).filter(
    ({ start, end }) => (end - start) * perColumn > BAR.narrowestChip,
  );

  // Unlike a digit's stroke, the bar goes on to the left, above and below its chips.
  const margins = columns((shares) => Math.min(...shares), 0, 1, 14, 15).slice(CHIP_COLUMNS / 2);
  if (median(margins) > BAR.darkerThan) return { chips: [], unevenness: 1, chipBeyond: 0 };

  const chips: Span[] = [];
  let next = CHIP_COLUMNS;
  for (const span of spans.reverse()) {
    // The face beside the bar is light too, but it has a black outline.
    const isOutlined = span.start * perColumn < 0.3 && Math.min(...darkest.slice(span.end - 2, next)) < 0.8 * grey;
    if (span.start === 0 || isOutlined || (chips.length > 0 && (next - span.end) * perColumn > BAR.widestGap)) break;
    chips.unshift(span);
    next = span.start;
  }
  const before = lightest.slice(Math.max(0, next - 9), Math.max(1, next - 2));
  const after = (CHIP_COLUMNS - (chips.at(-1)?.end ?? 0)) * perColumn + shortfall;
  const sticksOut = Math.max(
    ...below.values.subarray(Math.max(0, (next >> 3) - 4)).map((light) => Math.abs(light / screen - 1)),
  );
  const unevenness = Math.max(Math.abs(median(before) - grey), 3 * (after - 0.07), sticksOut / 2);
  const beyond = lightest.slice(Math.max(0, next - 26), Math.max(1, next - 6));
  // Farther left, that is the face.
  const chipBeyond = next * perColumn > 0.45 ? median(beyond) / Math.min(...before) - 1 : 0;
  const shareOf = (column: number): number => column / CHIP_COLUMNS;
  return {
    chips: chips.map(({ start, end }) =>
      partOf(bar, box(shareOf(start), BAR.aroundChip, shareOf(end), 1 - BAR.aroundChip)),
    ),
    unevenness,
    chipBeyond,
  };
}
