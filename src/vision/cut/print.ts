/** Finds the line of text in a field's ink, by connected components and projection profiles. */
import { around, type Box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf, maskAbove } from "../pixels/blobs.ts";
import { clamp, median, type Plane, profile, quantile, type Span, spansAbove, valuesIn } from "../pixels/plane.ts";
import { type Arrangement, isRim, type Layout, overlapOf, SMALLEST_BLOB } from "./arrangement.ts";
import { digitsIn } from "./digits.ts";
import { INKED, withinRim } from "./ink.ts";
import { bandsFor } from "./rows.ts";

/** In the field's pixels. */
export interface Print {
  /** From top to bottom. Only a label can have two. */
  lines: Box[];
  /** All other ink: a caption above the value, a portal's marks, the bar under Store, or something foreign. */
  others: Blob[];
}

/** How far beside a line a faint sign may lie, and how far apart two groups of words lie, in the line's heights. */
const NEXT_SIGN = 1.1;
const NEXT_GROUP = 1.7;
/** Also in its heights. */
const SHORTEST_GROUP = 1.5;
const SPECK = { width: 0.22, height: 0.35, apart: 0.7 };

export function findPrint(ink: Plane, layout: Layout): Print {
  const threshold = thresholdFor(ink, layout);
  const { blobs, bands } = layout === "number" ? digitsIn(ink, threshold) : textIn(ink, threshold, layout);
  const lines = bands.flatMap((band) => {
    const inBand = blobs.filter((blob) => overlapOf(blob, band) >= Math.min(heightOf(blob), band.end - band.start) / 2);
    const wanted = layout.endsWith("words")
      ? groupOf(inBand, band, layout === "first words")
      : withoutSpecks(inBand, band);
    return wanted.length > 0 ? withFaintEnds(ink, { ...around(wanted), top: band.start, bottom: band.end }) : [];
  });
  const isInLine = (blob: Blob): boolean =>
    lines.some(
      (line) =>
        blob.left < line.right &&
        blob.right > line.left &&
        2 * overlapOf(blob, { start: line.top, end: line.bottom }) >= heightOf(blob),
    );
  return { lines, others: blobs.filter((blob) => !isInLine(blob)) };
}

function textIn(ink: Plane, threshold: number, layout: Layout): Arrangement {
  const blobs = blobsOf(maskAbove(ink.values, threshold), ink.width, SMALLEST_BLOB).filter((blob) => !isRim(ink, blob));
  return { blobs, bands: bandsFor(layout, ink, blobs) };
}

/** A watermark goes on over a field's sides, where its strength shows. Only what is stronger is then print. */
function thresholdFor(ink: Plane, layout: Layout): number {
  const inner = withinRim(ink);
  const margin = 2 * inner.left;
  // A long caption above the value reaches the sides too.
  const top = layout === "last line" ? ink.height / 2 : inner.top;
  const sides = (layout === "number" ? [0] : [0, ink.width - margin]).map((left) =>
    quantile(valuesIn(ink, { ...inner, top, left, right: left + margin }), 0.96),
  );
  // A long label reaches the sides too, but at full strength. The number always lies at the right.
  const clutter = Math.max(0, ...sides.filter((side) => side < INKED.most));
  return clamp(clutter + INKED.aboveClutter, INKED.surely, INKED.most);
}

function groupsOf(blobs: readonly Blob[], gap: number): Blob[][] {
  const groups: Blob[][] = [];
  let right = Number.NEGATIVE_INFINITY;
  for (const blob of [...blobs].sort((one, other) => one.left - other.left)) {
    if (blob.left - right > gap) groups.push([]);
    groups[groups.length - 1].push(blob);
    right = Math.max(right, blob.right);
  }
  return groups;
}

function groupOf(blobs: readonly Blob[], { start, end }: Span, isFirst: boolean): Blob[] {
  const groups = groupsOf(blobs, NEXT_GROUP * (end - start)).filter(
    (group) => widthOf(around(group)) > SHORTEST_GROUP * (end - start),
  );
  return groups.at(isFirst ? 0 : -1) ?? [];
}

/** A speck that lies apart from the rest is too small to be a minus. */
function withoutSpecks(blobs: readonly Blob[], { start, end }: Span): Blob[] {
  const height = end - start;
  const isSpeck = (area: Box): boolean =>
    widthOf(area) < SPECK.width * height && heightOf(area) < SPECK.height * height;
  return groupsOf(blobs, SPECK.apart * height).flatMap((group) => (isSpeck(around(group)) ? [] : group));
}

function withFaintEnds(ink: Plane, line: Box): Box {
  const [inner, reach] = [withinRim(ink), NEXT_SIGN * heightOf(line)];
  const left = Math.round(Math.max(inner.left, line.left - reach));
  const right = Math.min(inner.right, line.right + reach);
  const columns = profile(ink, { ...inset(line, 0, heightOf(line) / 4), left, right }, "columns");
  const noise = median([...columns].filter((_, at) => left + at < line.left || left + at >= line.right)) || 0;
  const faint = spansAbove(columns, Math.max(INKED.faintly, noise + 0.2));
  return around([line, ...faint.map(({ start, end }) => ({ ...line, left: left + start, right: left + end }))]);
}
