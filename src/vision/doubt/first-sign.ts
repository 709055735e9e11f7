/** A field draws all its signs alike. A pen's stroke that passes for a 1 or a minus has another colour, height or length. */
import type { Cut } from "../cut/cut.ts";
import { INKED } from "../cut/ink.ts";
import { around, type Box, heightOf, widthOf } from "../geometry/shapes.ts";
import { profile, type Span, spansAbove, sum } from "../pixels/plane.ts";
import type { Measures } from "./measures.ts";

/** In heights of the print: the gap between the segments of a digit, and the largest that a minus usually is. */
const SEGMENT_GAP = 0.12;
const MINUS = { width: 0.65, height: 0.2 };
/** A stroke's colour is taken where it has this share of its strongest ink. */
const CORE = 0.75;

export function measuresOfFirstSign(cut: Cut, [first, ...others]: readonly Box[], text: string): Measures {
  if (others.length === 0 || !/^[-1]/.test(text)) return {};
  const [own, usual] = [rowsOf(cut, first), rowsOf(cut, around(others))];
  const height = usual.end - usual.start || 1;
  const [colour, usualColour] = [colourOf(cut, first), colourOf(cut, around(others))];
  return {
    firstSignShape:
      text[0] === "1"
        ? Math.max(Math.abs(usual.start - own.start), Math.abs(own.end - usual.end)) / height
        : Math.max(0, widthOf(first) / height - MINUS.width, (own.end - own.start) / height - MINUS.height),
    firstSignColour: Math.hypot(...colour.map((channel, at) => channel - usualColour[at])) / 255,
  };
}

/** A sign may stick out of its line, or not fill it. */
function rowsOf({ ink }: Cut, sign: Box): Span {
  const rows = profile(ink, { ...sign, top: 0, bottom: ink.height }, "rows");
  const spans = spansAbove(rows, INKED.surely, SEGMENT_GAP * heightOf(sign));
  const isInLine = ({ start, end }: Span): boolean => end > sign.top + heightOf(sign) / 3 && start < sign.bottom;
  return spans.find(isInLine) ?? { start: 0, end: 0 };
}

function colourOf({ ink, patch }: Cut, area: Box): number[] {
  const least = CORE * Math.max(...profile(ink, area, "rows"));
  const core: number[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    for (let at = y * ink.width + area.left; at < y * ink.width + area.right; at++) {
      if (ink.values[at] >= least) core.push(at);
    }
  }
  return [0, 1, 2].map((channel) => sum(core.map((at) => patch.data[4 * at + channel])) / core.length);
}
