import { around, type Box, box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf, maskAbove } from "../pixels/blobs.ts";
import { coveredShare, type Ink } from "../pixels/ink.ts";
import { emptyPlane, type Plane, profile, resampled, type Span, spansAbove } from "../pixels/plane.ts";

/** The text on a key or a box. */
export interface Print {
  ink: Plane;
  /** Its lines in reading order, each tight around its ink. The raised digit of a power counts as a line. */
  lines: Box[];
  /** Whether something touches or covers it, so that part of it may be missing. */
  obscured: boolean;
}

const INKED = 0.45;
const MOST_COVERED = 0.025;

export function findPrint(ink: Ink): Print | undefined {
  const { width, height } = ink;
  const touchesEdge = (blob: Blob): boolean =>
    blob.left === 0 || blob.top === 0 || blob.right === width || blob.bottom === height;
  // Blur lets the surroundings bleed in along the rim, and at the corners.
  const isRim = (blob: Blob): boolean =>
    touchesEdge(blob) &&
    (widthOf(blob) < 0.04 * width || heightOf(blob) < 0.08 * height || blob.pixels.length < 0.004 * width * height);
  const marks = blobsOf(maskAbove(ink.values, INKED), width, 4).filter((blob) => !isRim(blob));
  if (marks.length === 0) return undefined;

  const lines = linesOf(marks, height);
  const margin = 0.25 * heightOf(lines[0]);
  const rim = [box(0, 0, 0.04 * width, height), box(0.96 * width, 0, width, height)];
  const covered = coveredShare(ink, [...rim, ...lines.map((line) => inset(line, -margin))]);
  const obscured = marks.some(touchesEdge) || covered > MOST_COVERED || lines.length > 2;
  const power = lines.length === 1 ? splitPower(ink, lines[0]) : undefined;
  return { ink, lines: power ?? lines.slice(0, 2).map((line) => withFaintEnds(ink, line)), obscured };
}

function linesOf(marks: readonly Blob[], height: number): Box[] {
  const rows = new Float32Array(height);
  for (const { top, bottom } of marks) rows.fill(1, top, bottom);
  const lines = spansAbove(rows, 0).map(({ start, end }) =>
    around(marks.filter(({ top }) => top >= start && top < end)),
  );
  const tallest = Math.max(...lines.map(heightOf));
  // What is much lower than a line is a speck, or the bar under Store.
  return lines.filter((line) => heightOf(line) > 0.5 * tallest);
}

/** Only in a power does all the ink along the bottom end before that along the top begins. */
function splitPower(ink: Plane, line: Box): Box[] | undefined {
  const height = heightOf(line);
  const inkedIn = (area: Box, along: "rows" | "columns"): Span | undefined =>
    spansAbove(profile(ink, area, along), INKED, Number.POSITIVE_INFINITY)[0];
  const low = inkedIn({ ...line, top: line.bottom - 0.2 * height }, "columns");
  const high = inkedIn({ ...line, bottom: line.top + 0.15 * height }, "columns");
  if (!low || !high || low.end > high.start + 0.1 * height || low.end - low.start < 0.4 * height) return undefined;
  if (high.end < low.end + 0.2 * height || low.start > 0.15 * height) return undefined;

  const base = { ...line, right: line.left + low.end };
  const exponent = { ...line, left: base.right + 1 };
  const baseRows = inkedIn({ ...base, right: (base.left + base.right) / 2 }, "rows");
  const exponentRows = inkedIn({ ...exponent, left: (exponent.left + exponent.right) / 2 }, "rows");
  if (!baseRows || !exponentRows) return undefined;
  return [
    { ...base, top: line.top + baseRows.start },
    { ...exponent, bottom: line.top + exponentRows.end },
  ];
}

/** A blurred minus is fainter than a digit, and must not be cropped away. */
function withFaintEnds(ink: Plane, line: Box): Box {
  const reach = 1.2 * heightOf(line);
  const left = Math.round(Math.max(0.04 * ink.width, line.left - reach));
  const right = Math.min(0.96 * ink.width, line.right + reach);
  const faint = spansAbove(profile(ink, { ...inset(line, 0, 0.2 * heightOf(line)), left, right }, "columns"), 0.3);
  return around([line, ...faint.map(({ start, end }) => ({ ...line, left: left + start, right: left + end }))]);
}

/** The first game centres every label. One that is off centre has lost a part, or gained a stain. */
export function isOffCentre({ ink, lines }: Print): boolean {
  const rows = isBeside(lines[0], lines[1]) ? [around(lines)] : lines;
  return rows.some(({ left, right }) => Math.abs((left + right) / 2 / ink.width - 0.5) > 0.05);
}

/** What follows a caption of so many signs, if it stands clearly apart. */
export function afterCaption(print: Print, signs: number): Print | undefined {
  if (signs === 0) return undefined;
  const [line, ...below] = print.lines;
  const height = heightOf(line);
  const [caption, next] = spansAbove(profile(print.ink, line, "columns"), 0.3, 0.33 * height);
  const signWidth = caption ? caption.end / signs / height : 0;
  if (signWidth < 0.55 || signWidth > 1.05) return undefined;
  const lines = next ? [{ ...line, left: line.left + next.start }, ...below] : below;
  return lines.length > 0 ? { ...print, lines } : undefined;
}

function isBeside(first: Box | undefined, second: Box | undefined): boolean {
  return first !== undefined && second !== undefined && second.top < first.top;
}

export interface StripShape {
  height: number;
  /** The rows between which each line's ink comes to lie. */
  top: number;
  bottom: number;
  /** How much wider than true it is drawn. */
  stretch: number;
  /** Empty columns at both ends. */
  padding: number;
}

/** The lines of a print side by side, all at one size. */
export function stripOf({ ink, lines }: Print, { height, top, bottom, stretch, padding }: StripShape): Plane {
  const pieces = lines.map((line, index) => {
    const scale = (bottom - top) / heightOf(line);
    const margin = 0.2 * heightOf(line);
    const area = box(
      line.left - margin,
      line.top - top / scale,
      line.right + margin,
      line.bottom + (height - bottom) / scale,
    );
    const piece = resampled(ink, area, Math.max(1, Math.round(widthOf(area) * scale * stretch)), height);
    // Keeps out the neighbouring line, or the other half of a power.
    piece.values.fill(0, 0, Math.max(0, Math.floor(top - margin * scale)) * piece.width);
    piece.values.fill(0, Math.ceil(bottom + margin * scale) * piece.width);
    const spill = Math.floor(margin * scale * stretch);
    for (let y = 0; y < height; y++) {
      if (isBeside(lines[index - 1], line)) piece.values.fill(0, y * piece.width, y * piece.width + spill);
      if (isBeside(line, lines[index + 1])) piece.values.fill(0, (y + 1) * piece.width - spill, (y + 1) * piece.width);
    }
    return piece;
  });
  const space = Math.round(0.15 * (bottom - top) * stretch);
  const strip = emptyPlane(
    pieces.reduce((sum, { width }) => sum + width + space, 2 * padding - space),
    height,
  );
  let left = padding;
  for (const { width, values } of pieces) {
    for (let y = 0; y < height; y++)
      strip.values.set(values.subarray(y * width, (y + 1) * width), y * strip.width + left);
    left += width + space;
  }
  return strip;
}
