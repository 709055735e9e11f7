/** Measures of a line of print and of what lies near it. Lengths are in heights of the print. */
import type { Cut } from "../cut/cut.ts";
import { INKED } from "../cut/print.ts";
import { around, type Box, box, heightOf, inset, widthOf } from "../geometry/shapes.ts";
import type { Parts } from "../locate/parts.ts";
import { countAbove, median, type Plane, profile, quantile, spansAbove, sum, valuesIn } from "../pixels/plane.ts";
import type { Measures } from "./measures.ts";
import { measuresOfSurface } from "./surface.ts";

/** How far beside the print something foreign could hide a sign, or pass for one. */
const NEIGHBOURHOOD = { across: 1.2, down: 0.12 };

/** `text` is what the model has read. */
export function measuresOfPrint(cut: Cut, parts: Parts, text: string): Measures {
  const { kind, ink, print, patch } = cut;
  const whole = box(0, 0, ink.width, ink.height);
  const anywhere = measuresOfSurface(cut, whole, parts);
  const general = {
    isDisplay: Number(kind === "display"),
    isKey: Number(kind === "key"),
    isCounter: Number(kind === "counter"),
    isChip: Number(kind === "chip"),
    isLevel: Number(kind === "frame" || kind === "leftHeading"),
    isHeading: Number(kind === "rightHeading"),
    outside: patch.outside,
    edgeAnywhere: anywhere.edge,
    tintAnywhere: anywhere.tint,
  };
  if (print.lines.length === 0) return { ...general, ...anywhere };

  const line = around(print.lines);
  const height = heightOf(print.lines[0]);
  const zone = inset(line, -NEIGHBOURHOOD.across * height, -NEIGHBOURHOOD.down * height);
  const columns = profile(ink, line, "columns");
  const signs = spansAbove(columns, INKED.surely).map(({ start, end }) => ({
    ...line,
    left: line.left + start,
    right: line.left + end,
  }));
  const peaks = signs.map((sign) => Math.max(...columns.subarray(sign.left - line.left, sign.right - line.left)));
  const inZone = valuesIn(ink, zone);
  const isNear = (other: Box): boolean =>
    other.right > zone.left && other.left < zone.right && other.bottom > zone.top && other.top < zone.bottom;
  const isInZone = (at: number): boolean => isNear(box(at % ink.width, at / ink.width, at % ink.width, at / ink.width));
  const hasCaption = /[@:]/.test(text);
  const near = measuresOfSurface(cut, kind === "display" ? { ...zone, right: ink.width } : zone, parts);
  const onPrint = measuresOfSurface(cut, line, parts);
  const underPrint = valuesIn(ink.surface, box(line.left / 2, line.top / 2, line.right / 2, line.bottom / 2));
  return {
    ...general,
    ...near,
    brightSpot: underPrint.length > 0 ? quantile(underPrint, 0.985) / (quantile(underPrint, 0.4) + 1) - 1 : 0,
    tintedInk: onPrint.tint,
    blur: (parts.blur * ink.width) / widthOf(cut.area) / height,
    smallPrint: 1 / (height * cut.detail),
    faintInk: 1 - ink.contrast,
    halfTones: countAbove(inZone, 0.25) / (countAbove(inZone, 0.6) + 1),
    unevenInk: peaks.length > 1 && !hasCaption ? 1 - Math.min(...peaks) / Math.max(...peaks) : 0,
    oddFirstSign: hasCaption ? 0 : oddnessOfFirst(ink, signs, peaks, text),
    solidInk: countAbove(valuesIn(ink, line), 0.8) / (heightOf(line) * Math.max(widthOf(line), 0.6 * height)),
    strayInk: sum(print.others.filter(isNear).map(({ pixels }) => pixels.length)) / (height * height),
    scratched: ink.scratches.filter(isInZone).length / height,
    offCentre: offCentreOf(cut, line) / height,
    lineFillsField: heightOf(line) / ink.height,
    widestGap: Math.max(0, ...signs.slice(1).map((sign, at) => sign.left - signs[at].right)) / height,
    atRim: Number(line.left < 2 || line.right > ink.width - 2) + Number(line.top < 2 || line.bottom >= ink.height - 2),
    extraSigns: hasCaption ? 0 : Math.max(0, signs.length - text.length),
    missingSigns: hasCaption ? 0 : Math.max(0, text.length - signs.length) / text.length || 0,
  };
}

/** Print that is out of its place has lost a part, or gained one. */
function offCentreOf({ kind, ink }: Cut, line: Box): number {
  if (kind === "display" || kind === "rightHeading") return ink.width - line.right;
  return kind === "frame" || kind === "leftHeading" ? 0 : Math.abs(line.left + line.right - ink.width) / 2;
}

/** A field draws all its signs alike. A pen's stroke that passes for a 1 or a minus is darker, fainter, taller or longer. */
function oddnessOfFirst(ink: Plane, signs: readonly Box[], peaks: readonly number[], text: string): number {
  const [first, ...others] = signs;
  if (others.length === 0 || !/^[-1]/.test(text)) return 0;
  const rowsOf = (area: Box): number[] => {
    const spans = spansAbove(
      profile(ink, { ...area, top: 0, bottom: ink.height }, "rows"),
      INKED.surely,
      0.12 * heightOf(area),
    );
    const { start, end } = spans.find(
      ({ start, end }) => end > area.top + 0.3 * heightOf(area) && start < area.bottom,
    ) ?? { start: 0, end: 0 };
    return [start, end];
  };
  const [[top, bottom], [usualTop, usualBottom]] = [rowsOf(first), rowsOf(around(others))];
  const height = usualBottom - usualTop || 1;
  const misfit =
    text[0] === "1"
      ? Math.max(usualTop - top, bottom - usualBottom) / height
      : Math.max(widthOf(first) / height - 0.65, (bottom - top) / height - 0.2);
  return Math.max(Math.abs(peaks[0] - median(peaks.slice(1))), 2 * misfit);
}
