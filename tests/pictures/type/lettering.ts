import { ARIMO } from "./outline-font.ts";

const LINE_PITCH = 1.5;
const RAISED = { scale: 0.62, lift: 0.5 };

/** `x^2` has its 2 raised. */
function glyphsOf(line, font) {
  return (line.match(/\^?./g) ?? []).map((sign) => {
    const { svg, advance } = font(sign.at(-1));
    if (sign.length === 1) return { svg, advance };
    const { scale, lift } = RAISED;
    return { svg: `<g transform="translate(0 ${-lift}) scale(${scale})">${svg}</g>`, advance: advance * scale };
  });
}

/** In heights of a capital. */
export function widthOf(line, { font = ARIMO, tracking = 0, stretch = 1 } = {}) {
  return stretch * glyphsOf(line, font).reduce((sum, { advance }) => sum + advance + tracking, -tracking);
}

/**
 * Text whose capitals are `height` high, or less if it would pass `room`, with its middle at `y`. `align` is the share
 * of it that lies left of `x`. Returns the SVG, and the box of each line.
 */
export function typeset(text, { x, y, height, fill, align = 0.5, room = Infinity, slant = 0, weight = 0, ...style }) {
  const { font = ARIMO, tracking = 0, stretch = 1 } = style;
  const lines = text.split("\n");
  const size = Math.min(height, ...lines.map((line) => room / widthOf(line, style)));
  const boxes = lines.map((line, row) => {
    const width = size * widthOf(line, style);
    const top = y + size * ((row - (lines.length - 1) / 2) * LINE_PITCH - 0.5);
    return { left: x - align * width, top, right: x + (1 - align) * width, bottom: top + size };
  });
  const groups = lines.map((line, row) => {
    let left = 0;
    const glyphs = glyphsOf(line, font).map(({ svg, advance }) => {
      const placed = `<g transform="translate(${left} .5)">${svg}</g>`;
      left += advance + tracking;
      return placed;
    });
    const place = `translate(${boxes[row].left} ${boxes[row].top + size / 2}) skewX(${-slant})`;
    return `<g transform="${place} scale(${size * stretch} ${size})">${glyphs.join("")}</g>`;
  });
  const bolder = weight > 0 ? ` stroke="${fill}" stroke-width="${weight}"` : "";
  return { svg: `<g fill="${fill}"${bolder}>${groups.join("")}</g>`, boxes };
}

export const lettering = (text, placing) => typeset(text, placing).svg;
