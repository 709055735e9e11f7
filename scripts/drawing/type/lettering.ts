/** Sets text in a font, as outlines. */
import type { Box } from "../../../src/vision/geometry/shapes.ts";
import type { Font, Glyph } from "./font.ts";
import { ARIMO } from "./outline-font.ts";

/** How text is set. Lengths are in heights of a capital, and the slant is in degrees. */
export interface Type {
  font?: Font;
  tracking?: number;
  stretch?: number;
  slant?: number;
  /** How much is added to each stroke. */
  weight?: number;
  linePitch?: number;
}

export interface Placing extends Type {
  x: number;
  /** Of the text's middle. */
  y: number;
  /** Of a capital, unless the text has to shrink to fit the width `room`. */
  height: number;
  room?: number;
  /** The share of the text that lies left of `x`. */
  align?: number;
  fill: string;
}

const RAISED = { scale: 0.62, lift: 0.5 };
const ARROW = '<path d="M.1 -.42h.9m-.3 -.28l.3 .28l-.3 .28" fill="none" stroke="currentColor" stroke-width=".11"/>';

/** Few fonts have raised digits or an arrow, so these are made here. */
function glyphOf(sign: string, font: Font): Glyph {
  if (sign === "→") return { svg: ARROW, advance: 1.15 };
  if (!"²³".includes(sign)) return font(sign);
  const { svg, advance } = font(sign.normalize("NFKD"));
  const { scale, lift } = RAISED;
  return { svg: `<g transform="translate(0 ${-lift}) scale(${scale})">${svg}</g>`, advance: advance * scale };
}

/** In heights of a capital. */
export function lengthOf(line: string, { font = ARIMO, tracking = 0, stretch = 1 }: Type = {}): number {
  return stretch * [...line].reduce((sum, sign) => sum + glyphOf(sign, font).advance + tracking, -tracking);
}

/** Returns the SVG, and the box of each line. */
export function typeset(text: string, placing: Placing): { svg: string; lines: Box[] } {
  const { x, y, height, fill, align = 0.5, room = Number.POSITIVE_INFINITY } = placing;
  const { font = ARIMO, tracking = 0, stretch = 1, slant = 0, weight = 0, linePitch = 1.5 } = placing;
  const texts = text.split("\n");
  const size = Math.min(height, ...texts.map((line) => room / lengthOf(line, placing)));
  const lines = texts.map((line, row) => {
    const width = size * lengthOf(line, placing);
    const top = y + size * ((row - (texts.length - 1) / 2) * linePitch - 0.5);
    return { left: x - align * width, top, right: x + (1 - align) * width, bottom: top + size };
  });
  const groups = texts.map((line, row) => {
    let left = 0;
    const glyphs = [...line].map((sign) => {
      const { svg, advance } = glyphOf(sign, font);
      const placed = `<g transform="translate(${left} .5)">${svg}</g>`;
      left += advance + tracking;
      return placed;
    });
    const place = `translate(${lines[row].left} ${lines[row].top + size / 2}) skewX(${-slant})`;
    return `<g transform="${place} scale(${size * stretch} ${size})">${glyphs.join("")}</g>`;
  });
  const bolder = weight > 0 ? ` stroke="${fill}" stroke-width="${weight}"` : "";
  return { svg: `<g fill="${fill}" color="${fill}"${bolder}>${groups.join("")}</g>`, lines };
}

export const lettering = (text: string, placing: Placing): string => typeset(text, placing).svg;
