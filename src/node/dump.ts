import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";
import { type Quad, UNIT_BOX } from "../vision/geometry/shapes.ts";
import type { Picture } from "../vision/pixels/picture.ts";
import type { ReadResult } from "../vision/read.ts";
import type { Scan, ScannedField } from "../vision/scan.ts";

const STRAIGHT_WIDTH = 540;

/** Writes what each stage made of a picture, for whoever wants to know why it was misread. */
export async function dump(folder: string, picture: Picture, { reading, stages }: ReadResult): Promise<void> {
  const save = (name: string, image: Sharp): Promise<unknown> => image.png().toFile(join(folder, `${name}.png`));
  const parts = stages?.scan.parts;
  const fields = stages ? fieldsOf(stages.scan) : [];
  const quads = parts ? [parts.outline, ...fields.map(([, { box }]) => parts.view.placeOf(box))] : [];
  await save("outline", imageOf(picture).composite(parts ? [{ input: outlinesSvg(picture, quads) }] : []));
  if (parts) await save("straightened", imageOf(parts.view.patch(UNIT_BOX, STRAIGHT_WIDTH)));
  for (const [name, { line }] of fields) {
    if (line) await save(name, sharp(line.data, { raw: { width: line.width, height: line.height, channels: 1 } }));
  }
  const texts = Object.fromEntries(fields.map(([name, field]) => [name, field.texts.slice(0, 8)]));
  const all = { texts, findings: stages?.findings, reading };
  await writeFile(join(folder, "readings.json"), `${JSON.stringify(all, undefined, 2)}\n`);
}

function fieldsOf({ level, moves, goals, display, cells }: Scan): [string, ScannedField][] {
  const numbered = (name: string, fields: ScannedField[]): [string, ScannedField][] =>
    fields.map((field, at) => [`${name}.${at}`, field]);
  return [
    ["level", level],
    ["moves", moves],
    ...numbered("goals", goals),
    ["start", display],
    ...numbered("cells", cells),
  ];
}

function imageOf({ width, height, data }: Picture): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** The dot is on the calculator's own top left corner. */
function outlinesSvg({ width, height }: Picture, quads: readonly Quad[]): Buffer {
  const pen = Math.max(width, height) / 600;
  const polygons = quads.map((quad) => `<polygon points="${quad.map(({ x, y }) => `${x},${y}`).join(" ")}"/>`);
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<g fill="none" stroke="#f0f" stroke-width="${pen}">${polygons.join("")}</g>
<circle cx="${quads[0][0].x}" cy="${quads[0][0].y}" r="${6 * pen}" fill="#f0f"/></svg>`);
}
