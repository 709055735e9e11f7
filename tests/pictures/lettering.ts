// Text as outlines, so that a drawing looks the same whatever fonts a machine has.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";

function load(face) {
  const file = readFileSync(createRequire(import.meta.url).resolve(`@fontsource/arimo/files/arimo-latin-${face}.woff`));
  return opentype.parse(file.buffer.slice(file.byteOffset, file.byteOffset + file.length));
}

const FONTS = { regular: load("400-normal"), bold: load("700-normal"), italic: load("400-italic") };

export function widthOf(text, size, { face = "regular", tracking = 0 } = {}) {
  const font = FONTS[face];
  return [...text].reduce(
    (sum, sign) => sum + (font.charToGlyph(sign).advanceWidth / font.unitsPerEm + tracking) * size,
    0,
  );
}

/** Centred on (x, y), and shrunk to `room` if need be. */
export function lettering(text, x, y, wanted, fill, { face = "regular", tracking = 0, room = Infinity } = {}) {
  const style = { face, tracking };
  const size = Math.min(wanted, room / widthOf(text, 1, style));
  let left = x - widthOf(text, size, style) / 2;
  const paths = [...text].map((sign) => {
    const { commands } = FONTS[face].charToGlyph(sign).getPath(left, y + 0.345 * size, size);
    left += widthOf(sign, size, style);
    return commands
      .map(
        ({ type, x1, y1, x, y }) =>
          type +
          [x1, y1, x, y]
            .filter((value) => value !== undefined)
            .map((value) => value.toFixed(2))
            .join(" "),
      )
      .join("");
  });
  return `<path d="${paths.join("")}" fill="${fill}"/>`;
}
