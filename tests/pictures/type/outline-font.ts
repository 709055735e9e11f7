// A font takes a sign to its SVG and its advance, for capitals one unit high that stand on y = 0.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";

function load(family, face) {
  const path = `@fontsource/${family}/files/${family}-latin-${face}.woff`;
  const file = readFileSync(createRequire(import.meta.url).resolve(path));
  return opentype.parse(file.buffer.slice(file.byteOffset, file.byteOffset + file.length));
}

/** As outlines, so that a drawing looks the same whatever fonts a machine has. */
export function outlineFont(family, face = "400-normal") {
  const glyphs = new Map();
  let font = null;
  function glyphOf(sign) {
    font ??= load(family, face);
    const height = font.charToGlyph("8").getBoundingBox().y2;
    const glyph = font.charToGlyph(sign);
    const steps = glyph.getPath(0, 0, font.unitsPerEm / height).commands.map(({ type, x1, y1, x, y }) => {
      const values = [x1, y1, x, y].filter((value) => value !== undefined);
      return type + values.map((value) => value.toFixed(3)).join(" ");
    });
    return { svg: `<path d="${steps.join("")}"/>`, advance: glyph.advanceWidth / height };
  }
  return (sign) => glyphs.get(sign) ?? glyphs.set(sign, glyphOf(sign)).get(sign);
}

export const ARIMO = outlineFont("arimo");
export const ARIMO_BOLD = outlineFont("arimo", "700-normal");
