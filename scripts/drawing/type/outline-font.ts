/** Free fonts from their @fontsource packages, as outlines, so that a drawing is the same on every machine. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";
import type { Font, Glyph } from "./font.ts";

function load(family: string, subset: string, weight: number): opentype.Font {
  const path = `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;
  const file = readFileSync(createRequire(import.meta.url).resolve(path));
  return opentype.parse(file.buffer.slice(file.byteOffset, file.byteOffset + file.length), { lowMemory: true });
}

/** Of the em, for a subset that has no digit to measure. */
const USUAL_HEIGHT = 0.72;

/** Signs that it lacks come from `fallback`. */
export function outlineFont(family: string, weight = 400, subset = "latin", fallback?: Font): Font {
  const glyphs = new Map<string, Glyph>();
  let font: opentype.Font | undefined;
  function glyphOf(sign: string): Glyph {
    font ??= load(family, subset, weight);
    if (fallback && !font.charToGlyphIndex(sign)) return fallback(sign);
    const height = font.charToGlyphIndex("8")
      ? font.charToGlyph("8").getBoundingBox().y2
      : USUAL_HEIGHT * font.unitsPerEm;
    const glyph = font.charToGlyph(sign);
    const commands = glyph.getPath(0, 0, font.unitsPerEm / height).commands.map((command) => {
      const { x1, y1, x, y } = command as Partial<Record<"x1" | "y1" | "x" | "y", number>>;
      return command.type + [x1, y1, x, y].flatMap((value) => value?.toFixed(3) ?? []).join(" ");
    });
    return { svg: `<path d="${commands.join("")}"/>`, advance: (glyph.advanceWidth ?? 0) / height };
  }
  return (sign) => {
    if (!glyphs.has(sign)) glyphs.set(sign, glyphOf(sign));
    return glyphs.get(sign) as Glyph;
  };
}

export const ARIMO = outlineFont("arimo");
export const ARIMO_BOLD = outlineFont("arimo", 700);
