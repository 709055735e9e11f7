// What a camera adds to a picture, and a person looks past.
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { overlay } from "../pictures/degrade.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { read } from "../support/reading.ts";

const LEVEL = { ...LEVEL_199, portal: undefined, buttons: ["+2", "x3"] };
const SURE = { ...LEVEL, portal: undefined, doubtful: [] };
const readWhole = async (picture) => ({ portal: undefined, ...(await read(picture)) });

describe.concurrent.each([1, 2])("in game %i, the empty cells are not asked about", (game) => {
  it.each([11, 16, 24])("under moiré with stripes %i pixels apart", async (apart) => {
    const { data, info } = await sharp(await draw(LEVEL, { game, width: 750 }))
      .removeAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const striped = Uint8ClampedArray.from(data, (value, at) => {
      const [x, y] = [Math.floor(at / 3) % info.width, Math.floor(at / 3 / info.width)];
      return value * (1 + 0.06 * Math.sin((2 * Math.PI * (0.6 * x + 0.8 * y)) / apart));
    });
    expect(await readWhole(sharp(striped, { raw: info }).png().toBuffer())).toMatchObject(SURE);
  });

  it.each([0.2, 0.8])("under a lamp's reflection at %s, with a night filter", async (x) => {
    const night = sharp(await draw(LEVEL, { game }))
      .removeAlpha()
      .linear([0.9, 0.78, 0.6], [0, 0, 0]);
    const fade = '<stop stop-color="#fff" stop-opacity=".3"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>';
    const lamp = `<radialGradient id="lamp">${fade}</radialGradient><ellipse cx="${x}" cy=".75" rx=".7" ry=".4" fill="url(#lamp)"/>`;
    expect(await readWhole(overlay(await night.toBuffer(), lamp))).toMatchObject(SURE);
  });
});
