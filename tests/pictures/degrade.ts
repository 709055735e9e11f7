// What happens to a screenshot on its way to us. Each takes a picture's bytes and seeded randomness.
import sharp from "sharp";
import { clutter } from "./clutter.ts";

async function shrink(bytes, random) {
  const { width } = await sharp(bytes).metadata();
  const kernel = random.pick(["lanczos3", "cubic", "linear"]);
  return sharp(bytes)
    .resize({ width: Math.min(width, random.whole(360, 640)), kernel })
    .png({ compressionLevel: 1 })
    .toBuffer();
}

const recompress = (bytes, random) =>
  sharp(bytes)
    .jpeg({ quality: random.whole(40, 80) })
    .toBuffer();

function tint(bytes, random) {
  const night = [1, random.between(0.72, 0.95), random.between(0.45, 0.8)];
  const gains = random.chance(0.5) ? night : [0, 1, 2].map(() => random.between(0.75, 1.1));
  return sharp(bytes)
    .removeAlpha()
    .toColourspace("srgb")
    .linear(gains, [0, 0, 0])
    .png({ compressionLevel: 1 })
    .toBuffer();
}

function turn(bytes, random) {
  const angle = random.pick([90, 180, 270, random.between(-20, 20)]);
  return sharp(bytes).rotate(angle, { background: "#222" }).png({ compressionLevel: 1 }).toBuffer();
}

async function onDesktop(bytes, random) {
  const [width, height] = random.pick([
    [1920, 1080],
    [2560, 1440],
    [3840, 2160],
  ]);
  const window = await sharp(bytes)
    .resize({ width: random.whole(360, height * 0.44), withoutEnlargement: true })
    .toBuffer({ resolveWithObject: true });
  const place = { left: random.whole(0, width - window.info.width), top: random.whole(0, height - window.info.height) };
  return clutter(random, width, height, { tilted: false })
    .composite([{ input: window.data, ...place }])
    .png({ compressionLevel: 1 })
    .toBuffer();
}

const inTurn =
  (...steps) =>
  async (bytes, random) => {
    let result = bytes;
    for (const step of steps) result = await step(result, random);
    return result;
  };

export const DEGRADATIONS = {
  shrunk: shrink,
  recompressed: recompress,
  tinted: tint,
  turned: turn,
  "on a desktop": onDesktop,
  "through a chat app": inTurn(shrink, recompress),
  "tinted, through a chat app": inTurn(tint, shrink, recompress),
};

/** Lays SVG shapes, given in shares of the picture's width and height, over a picture. */
export async function overlay(bytes, shapes) {
  const { width, height } = await sharp(bytes).metadata();
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 1 1" preserveAspectRatio="none">${shapes}</svg>`;
  return sharp(bytes)
    .composite([{ input: Buffer.from(svg) }])
    .png({ compressionLevel: 1 })
    .toBuffer();
}

/** Something that hides part of a screenshot, or takes it out of the frame. */
export const OBSTACLES = {
  finger(bytes, random) {
    const [x, y] = [random.between(0.35, 0.9), random.between(0.15, 0.8)];
    const skin = random.pick(["#e0ac8c", "#f1cfb5", "#b9805a", "#6b4430"]);
    return overlay(
      bytes,
      `<path d="M${x} ${y}L1.3 ${y + random.between(-0.1, 0.4)}" stroke="${skin}" stroke-width="${random.between(0.07, 0.16)}" stroke-linecap="round"/>`,
    );
  },
  notification: (bytes, random) =>
    overlay(
      bytes,
      `<rect x=".03" y="${random.between(0.02, 0.75)}" width=".94" height=".09" rx=".02" fill="${random.pick(["#f4f4f6", "#2b2b2e", "#c9c9cc"])}"/>`,
    ),
  glare: (bytes, random) =>
    overlay(
      bytes,
      `<radialGradient id="g"><stop offset=".5" stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient><ellipse cx="${random.between(0.35, 0.85)}" cy="${random.between(0.15, 0.8)}" rx=".2" ry=".11" fill="url(#g)"/>`,
    ),
  async frame(bytes, random) {
    const { width, height } = await sharp(bytes).metadata();
    const [across, down] = [
      Math.round(width * random.between(0.12, 0.35)),
      Math.round(height * random.between(0.2, 0.38)),
    ];
    const cut = random.pick([
      { left: across, width: width - across },
      { width: width - across },
      { height: height - down },
    ]);
    return sharp(bytes)
      .extract({ left: 0, top: 0, width, height, ...cut })
      .png({ compressionLevel: 1 })
      .toBuffer();
  },
};
