import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { type Quad, UNIT_BOX } from "../vision/geometry/shapes.ts";
import type { Picture } from "../vision/pixels/picture.ts";
import type { Attempt } from "../vision/read.ts";

const STRAIGHT_WIDTH = 540;

/** Writes what each stage made of a picture, for whoever wants to know why it was misread. */
export async function dump(folder: string, picture: Picture, { reading, sheet }: Attempt): Promise<void> {
  const save = (name: string, image: Sharp): Promise<unknown> => image.png().toFile(join(folder, `${name}.png`));
  const outline = sheet?.location.outline;
  await save("outline", imageOf(picture).composite(outline ? [{ input: outlineSvg(picture, outline) }] : []));
  if (sheet) await save("straightened", imageOf(sheet.view.patch(UNIT_BOX, STRAIGHT_WIDTH)));
  for (const { name, line } of sheet?.slots ?? []) {
    if (line) await save(name, sharp(line.data, { raw: { width: line.width, height: line.height, channels: 1 } }));
  }
  const stages = {
    location: sheet && { ...sheet.location, look: sheet.location.look.game },
    rivals: Object.fromEntries(sheet?.slots.map(({ name, rivals }) => [name, rivals]) ?? []),
    reading,
  };
  await writeFile(join(folder, "readings.json"), `${JSON.stringify(stages, undefined, 2)}\n`);
}

function imageOf({ width, height, data }: Picture): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** The dot is on the calculator's own top left corner. */
function outlineSvg({ width, height }: Picture, outline: Quad): Buffer {
  const pen = Math.max(width, height) / 300;
  const points = outline.map(({ x, y }) => `${x},${y}`).join(" ");
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<polygon points="${points}" fill="none" stroke="#f0f" stroke-width="${pen}"/>
<circle cx="${outline[0].x}" cy="${outline[0].y}" r="${4 * pen}" fill="#f0f"/></svg>`);
}
