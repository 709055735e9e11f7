// Draws any level in the look of either game.
import sharp from "sharp";
import { GAME_1 } from "./drawings/game1.ts";
import { GAME_2 } from "./drawings/game2.ts";
import { rect } from "./drawings/parts.ts";
import { lettering } from "./type/lettering.ts";

export const DRAWINGS = { 1: GAME_1, 2: GAME_2 };

export function printed(text, { shadow, ...placing }) {
  const behind = shadow && { ...placing, x: placing.x + shadow, y: placing.y + Math.abs(shadow), fill: "#0003" };
  return (behind ? lettering(text, behind) : "") + lettering(text, placing);
}

/**
 * The SVG, and the calculator's box in it, in the picture's widths. `screen` is "level", "won", "dialogue" or "blank",
 * and `display` puts other text on the display. `print` draws the text of each field that the reader cuts out.
 */
export function drawing(level, { game = 1, shape = "16:9 phone", screen = "level", display, ...options } = {}) {
  const { body, cells, shapes, parts } = DRAWINGS[game];
  const { ratio, calculator } = shapes[shape];
  const [left, top, width, height] = calculator;
  const drawn = parts(level, {
    ...options,
    screen,
    shown: display ?? (screen === "won" ? "WIN" : String(level.start)),
    cells: options.cells ?? cells.slice(0, level.buttons.length).sort(),
    at: (share) => (share * 1000 * height) / width,
    print: options.print ?? ((_field, text, placing) => printed(text, placing)),
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 ${ratio}" width="1000" height="${1000 * ratio}">
${rect(0, 0, 1, ratio, 0, body)}<g transform="translate(${left} ${top}) scale(${width / 1000})">${drawn.join("")}</g></svg>`;
  return { svg, box: { left, top, right: left + width, bottom: top + height } };
}

export const rendered = (svg, width) => sharp(Buffer.from(svg), { density: (72 * width) / 1000 });

/** A PNG, `width` pixels wide. */
export function draw(level, { width = 750, ...options } = {}) {
  return rendered(drawing(level, options).svg, width).png({ compressionLevel: 2 }).toBuffer();
}
