/** A field draws all its signs alike. A pen's stroke that passes for a 1 or a minus has another colour, height or length. */
import { merged } from "../beam-search.ts";
import { around, type Box, heightOf, widthOf } from "../geometry/shapes.ts";
import { profile, type Span, spansAbove, sum } from "../pixels/plane.ts";
import { type Candidate, SCRIBBLE } from "../recogniser.ts";
import type { Cut } from "./cut.ts";
import { INKED } from "./ink.ts";

/** In heights of the print: the gap between the segments of a digit, and the largest that a minus usually is. */
const SEGMENT_GAP = 0.12;
const MINUS = { width: 0.65, height: 0.2 };
/** A stroke's colour is taken where it has this share of its strongest ink. */
const CORE = 0.75;
/** The most that a stroke may differ from the digits to be drawn just as they are. A 1 ends on their very rows. */
const ALIKE = { colour: 0.1, shape: { "1": 0, "-": 0.1 } };
/** In heights of the print. A stroke that is narrower than this stands upright. */
const UPRIGHT = 0.3;
/** The chance that such a stroke is print after all. */
const IS_PRINT = 0.85;

/** The pieces of the print that bare columns part, from the left. */
export function signsIn({ ink, print }: Cut): Box[] {
  const line = around(print.lines);
  return spansAbove(profile(ink, line, "columns"), INKED.surely).map(({ start, end }) => ({
    ...line,
    left: line.left + start,
    right: line.left + end,
  }));
}

/** How far the first sign differs from the others, if it is taken for a 1 or a minus. */
export function oddnessOfFirstSign(cut: Cut, sign: "1" | "-"): { shape: number; colour: number } | undefined {
  const [first, ...others] = signsIn(cut);
  if (others.length === 0) return undefined;
  const [own, usual] = [rowsOf(cut, first), rowsOf(cut, around(others))];
  const height = usual.end - usual.start || 1;
  const [colour, usualColour] = [colourOf(cut, first), colourOf(cut, around(others))];
  return {
    shape:
      sign === "1"
        ? Math.max(Math.abs(usual.start - own.start), Math.abs(own.end - usual.end)) / height
        : Math.max(0, widthOf(first) / height - MINUS.width, (own.end - own.start) / height - MINUS.height),
    colour: Math.hypot(...colour.map((channel, at) => channel - usualColour[at])) / 255,
  };
}

/** The model sees no colours, and so may take a minus, or the bare stroke that some fonts have for a 1, for a pen's. */
export function withPlainFirstSign(texts: Candidate[], cut: Cut): Candidate[] {
  const isScribbled = ({ text }: Candidate): boolean => text.startsWith(SCRIBBLE);
  const [first] = texts.some(isScribbled) ? signsIn(cut) : [];
  if (!first) return texts;
  const sign = widthOf(first) > UPRIGHT * heightOf(first) ? "-" : "1";
  const oddness = oddnessOfFirstSign(cut, sign);
  if (!oddness || oddness.shape > ALIKE.shape[sign] || oddness.colour > ALIKE.colour) return texts;
  const both = ({ text, chance }: Candidate): Candidate[] => [
    { text: text.replace(SCRIBBLE, sign), chance: chance * IS_PRINT },
    { text, chance: chance * (1 - IS_PRINT) },
  ];
  return merged(texts.flatMap((text) => (isScribbled(text) ? both(text) : text)));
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
