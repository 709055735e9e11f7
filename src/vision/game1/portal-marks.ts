import { SYMBOLS } from "../../calculator/rules/display.ts";
import { type Box, heightOf, widthOf } from "../geometry/shapes.ts";
import { type Blob, blobsOf, maskAbove } from "../pixels/blobs.ts";
import type { Plane, Span } from "../pixels/plane.ts";
import type { Guess } from "../reading.ts";
import { DISPLAY } from "./layout.ts";

/** Where the marks for place 1 lie, and how far apart places are, in the calculator's widths. Both layouts fit. */
const FIRST_PLACE = 0.864;
const PLACE_PITCH = 0.137;

export interface PortalMarks {
  portal: Guess;
  marks: Box[];
  /** Whether there is ink above or below the digits that is no mark. */
  stained: boolean;
}

/** The exit is a triangle above the digits, and the entry one below. `resolution` is pixels to the calculator's width. */
export function readPortal(ink: Plane, digits: Span, resolution: number): PortalMarks {
  const mask = maskAbove(ink.values, 0.36).fill(
    0,
    Math.max(0, digits.start - 1) * ink.width,
    (digits.end + 1) * ink.width,
  );
  // Slivers are the digits' shadows, and the rim of the screen or of a box.
  const blobs = blobsOf(mask, ink.width, 0.00018 * resolution ** 2).filter(
    (blob) => heightOf(blob) > 0.009 * resolution && widthOf(blob) > 0.02 * resolution,
  );
  const isMark = (blob: Blob): boolean =>
    widthOf(blob) > 0.035 * resolution && widthOf(blob) < 0.14 * resolution && heightOf(blob) < 0.06 * resolution;
  const marks = blobs.filter(isMark);
  const stained = marks.length < blobs.length;
  if (marks.length === 0) return { portal: { value: "", confidence: 1, alternatives: [] }, marks, stained };

  function placesOf(side: Blob[]): number[] {
    return side.map(({ pixels }) => {
      const middle = pixels.reduce((sum, at) => sum + (at % ink.width), 0) / pixels.length;
      return 1 + (FIRST_PLACE - DISPLAY.left - middle / resolution) / PLACE_PITCH;
    });
  }
  const entries = placesOf(marks.filter(({ top }) => top > digits.start));
  const exits = placesOf(marks.filter(({ top }) => top <= digits.start));
  // With one mark hidden, any valid portal will do as a doubtful start.
  const entry = clamp(entries[0] ?? SYMBOLS, 2, SYMBOLS);
  const exit = clamp(exits[0] ?? 1, 1, entry - 1);
  const miss =
    entries.length === 1 && exits.length === 1 ? Math.max(Math.abs(entries[0] - entry), Math.abs(exits[0] - exit)) : 1;
  const neighbours = [
    [entry + 1, exit],
    [entry - 1, exit],
    [entry, exit + 1],
    [entry, exit - 1],
  ]
    .filter(([from, to]) => from <= SYMBOLS && from > to && to >= 1)
    .map((places) => places.join(" "));
  const confidence = Math.max(0.1, 1 - 1.5 * miss);
  return {
    portal: { value: `${entry} ${exit}`, confidence, alternatives: miss > 0.25 ? neighbours : [] },
    marks,
    stained,
  };
}

function clamp(place: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, Math.round(place)));
}
