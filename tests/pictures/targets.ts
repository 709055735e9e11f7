// Where damage can be aimed. The reader is not asked, or a change to it would change the pictures that judge it.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { drawing, phoneScreen } from "../../scripts/drawing/draw.ts";
import { around, heightOf, middleOf, widthOf } from "../../src/vision/geometry/shapes.ts";

/** The print and the surface of each field, in pixels. They are model-labelled. */
const IN_SCREENSHOTS = JSON.parse(readFileSync(new URL("screenshot-fields.json", import.meta.url), "utf8"));

function measured([left, top, right, bottom]) {
  const box = { left, top, right, bottom };
  return { ...box, ...middleOf(box), width: widthOf(box), height: heightOf(box) };
}

export const targetsInScreenshot = (file) =>
  IN_SCREENSHOTS[file].map(({ name, print, face }) => ({ name, print: measured(print), face: measured(face) }));

/** Takes what `draw` takes, and the picture that it made. */
export async function targetsInDrawing(level, { look, width, ...scene }, bytes) {
  const drawn = drawing(level, look, scene);
  return targetsIn(drawn, phoneScreen(drawn.box, look).box, width, look.screen.paint, bytes);
}

/** `page` is the part of the drawing that the picture shows, and `width` its width in pixels. */
export async function targetsIn({ fields, cells }, page, width, displayPaint, bytes) {
  const inPixels = ({ left, top, right, bottom }) =>
    measured(
      [left - page.left, top - page.top, right - page.left, bottom - page.top].map((length) =>
        Math.round((length * width) / widthOf(page)),
      ),
    );
  const targets = fields
    .filter(({ name }) => !name.startsWith("cells") || cells.some((cell) => name === `cells.${cell}`))
    .map(({ name, box, lines }) => ({ name, print: inPixels(around(lines)), face: inPixels(box) }));
  const display = targets.find(({ name }) => name === "start");
  display.print = await inkIn(bytes, display.print, displayPaint);
  return targets;
}

/** A 1 or a minus leaves most of its cell free, and a stroke misleads only if it lies close to the ink. */
async function inkIn(bytes, { left, top, width, height }, background) {
  const line = await sharp(bytes).extract({ left, top, width, height }).png({ compressionLevel: 0 }).toBuffer();
  const { info } = await sharp(line).trim({ background, threshold: 50 }).toBuffer({ resolveWithObject: true });
  const start = left - info.trimOffsetLeft;
  return measured([start, top, start + info.width, top + height]);
}
