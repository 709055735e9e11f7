// Writes src/vision/text/glyphs.ts: the outlines of every sign that the game prints, traced from the free font Arimo.
// Run `npx tsx scripts/trace-glyphs.ts` after adding a key whose label has a new letter.
import { readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";
import { KEY_KINDS } from "../src/calculator/rules/key-kinds.ts";

const file = readFileSync("node_modules/@fontsource/arimo/files/arimo-latin-400-normal.woff");
const font = opentype.parse(file.buffer.slice(file.byteOffset, file.byteOffset + file.length));
const labels = KEY_KINDS.map(({ label }) => label).join("");
const signs = new Set(`0123456789:MOVES GOAL LEVEL${labels}${labels.toUpperCase()}`.replace(/[ #^]/g, ""));
const size = (100 * font.unitsPerEm) / font.charToGlyph("H").getBoundingBox().y2;

const advanceOf = (sign: string): number => Math.round((font.charToGlyph(sign).advanceWidth * size) / font.unitsPerEm);

function outlineOf(sign: string): string {
  const contours: number[][][] = [];
  for (const command of font.charToGlyph(sign).getPath(0, 0, size).commands) {
    if (command.type === "M") contours.push([]);
    const contour = contours[contours.length - 1];
    if (command.type === "Q") {
      const [x, y] = contour[contour.length - 1];
      contour.push([(x + 2 * command.x1 + command.x) / 4, (y + 2 * command.y1 + command.y) / 4]);
    }
    if (command.type !== "Z") contour.push([command.x, command.y]);
  }
  const points = (contour: number[][]): string[] => contour.map(([x, y]) => `${Math.round(x)},${Math.round(-y)}`);
  return contours
    .map((contour) =>
      points(contour)
        .filter((point, index, all) => point !== all[index - 1])
        .join(" "),
    )
    .join("|");
}

/** Arimo's 1 stands on a foot, and the game's does not: the foot's corners are pulled in to the stem. */
function footless(one: string): string {
  const corners = one.split(" ").map((corner) => corner.split(",").map(Number));
  const stem = corners.filter(([, y]) => y > 85).map(([x]) => x);
  return corners
    .map(([x, y]) => [y < 20 ? Math.max(Math.min(...stem), Math.min(Math.max(...stem), x)) : x, y])
    .join(" ");
}

writeFileSync(
  "src/vision/text/glyphs.ts",
  `// Made by scripts/trace-glyphs.ts from Arimo, © The Arimo Project Authors, under the SIL Open Font License 1.1.

/**
 * Each sign's advance, and its outline as "x,y" corners with "|" between contours. The baseline is at 0, and a
 * capital is 100 high. ¹ is a 1 with no foot.
 */
export const GLYPHS: Record<string, [advance: number, outline: string]> = {
  "¹": [${advanceOf("1")}, "${footless(outlineOf("1"))}"],
${[...signs]
  .sort()
  .map((sign) => `  ${/\w/.test(sign) ? sign : JSON.stringify(sign)}: [${advanceOf(sign)}, "${outlineOf(sign)}"],`)
  .join("\n")}
};
`,
);
