// What happens to a picture in everyday life, and leaves it easy for a person to read. Each takes a screenshot's bytes.
import sharp from "sharp";
import { lettering } from "../../scripts/drawing/type/lettering.ts";
import { ARIMO, ARIMO_BOLD } from "../../scripts/drawing/type/outline-font.ts";
import { overlay } from "./degrade.ts";
import { photograph } from "./photograph.ts";

const PHOTO = { width: 1200, height: 1600, upright: true };

/** `shapes` gets the picture's height, and draws in thousandths of its width. */
const drawnOver = (shapes) => async (bytes, random) => {
  const { width, height } = await sharp(bytes).metadata();
  const tall = (1000 * height) / width;
  return overlay(bytes, `<g transform="scale(.001 ${1 / tall})">${shapes(random, tall)}</g>`);
};
const photographed = (treat) => async (bytes, random) => photograph(await treat(bytes, random), random, PHOTO);

/** Hairlines that run out from where the phone has hit the ground. */
const cracks = drawnOver(({ between, whole }, tall) => {
  const [x, y] = [between(0, 1000), between(0.1, 1) * tall];
  const lines = Array.from({ length: whole(3, 7) }, () => {
    const angle = between(0, 2 * Math.PI);
    const steps = Array.from({ length: whole(3, 8) }, () => {
      const turned = angle + between(-0.3, 0.3);
      return `l${150 * Math.cos(turned)} ${150 * Math.sin(turned)}`;
    });
    return `<path d="M${x} ${y}${steps.join("")}" stroke-width="${between(1.5, 3.5)}" opacity="${between(0.5, 0.95)}"/>`;
  });
  return `<g fill="none" stroke="#fff">${lines.join("")}</g>`;
});

const watermark = drawnOver(({ between, pick }, tall) => {
  const placing = {
    x: 500,
    y: between(0.15, 0.8) * tall,
    height: between(35, 60),
    font: pick([ARIMO, ARIMO_BOLD]),
    fill: "#fff",
  };
  const text = lettering(
    pick(["walkthroughs.example", "@puzzle_solver", "SCREEN RECORDER", "all levels 1-199"]),
    placing,
  );
  return `<g opacity="${between(0.2, 0.38)}" transform="rotate(${pick([0, 0, -30])} 500 ${placing.y})">${text}</g>`;
});

const touchDot = drawnOver(({ between, pick }, tall) => {
  const place = `cx="${pick([500, 500, 800]) + between(-70, 70)}" cy="${between(0.48, 0.85) * tall}" r="${between(28, 50)}"`;
  return `<circle ${place} fill="#fff" fill-opacity="${between(0.3, 0.55)}" stroke="#555" stroke-opacity="${pick([0, 0.4])}" stroke-width="3"/>`;
});

/** Four panes, a little out of focus. */
const window = drawnOver(({ between }, tall) => {
  const [x, y, size] = [between(0, 700), between(0, 0.6) * tall, between(200, 400)];
  const panes = [0, 1, 2, 3].map(
    (pane) =>
      `<rect x="${x + (pane % 2) * (size + 40)}" y="${y + (pane >> 1) * (1.4 * size + 40)}" width="${size}" height="${1.4 * size}"/>`,
  );
  const soft = `<filter id="soft"><feGaussianBlur stdDeviation="${between(4, 14)}"/></filter>`;
  return `${soft}<g fill="#fff" opacity="${between(0.18, 0.38)}" filter="url(#soft)" transform="rotate(${between(-25, 25)} ${x} ${y})">${panes.join("")}</g>`;
});

const smudges = drawnOver(({ between, whole }, tall) => {
  const prints = Array.from({ length: whole(3, 7) }, () => {
    const [x, y] = [between(100, 900), between(0.1, 0.9) * tall];
    const ridges = [20, 35, 50, 65, 80].map(
      (radius) => `<ellipse cx="${x}" cy="${y}" rx="${radius}" ry="${1.3 * radius}"/>`,
    );
    return `<g opacity="${between(0.06, 0.16)}">${ridges.join("")}</g>`;
  });
  return `<g fill="none" stroke="#fff" stroke-width="8">${prints.join("")}</g>`;
});

async function stretched(bytes, { between, chance }) {
  const { width, height } = await sharp(bytes).metadata();
  const factor = chance(0.5) ? between(0.6, 0.85) : between(1.15, 1.4);
  return sharp(bytes)
    .resize(width, Math.round(factor * height), { fit: "fill" })
    .jpeg({ quality: 85 })
    .toBuffer();
}

const dithered = (bytes, { pick }) =>
  sharp(bytes)
    .resize({ width: 540, withoutEnlargement: true })
    .gif({ colours: pick([16, 32, 64]), dither: 1, effort: 1 })
    .toBuffer();

/** What a wide lens does to a photo. */
async function barrel(bytes, random) {
  const { data, info } = await sharp(await photograph(bytes, random, PHOTO))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const strength = random.between(0.04, 0.12) / (height / 2) ** 2;
  const bent = Buffer.alloc(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [across, down] = [x - width / 2, y - height / 2];
      const growth = 1 + strength * (across * across + down * down);
      const [u, v] = [Math.round(width / 2 + across * growth), Math.round(height / 2 + down * growth)];
      if (u < 0 || v < 0 || u >= width || v >= height) continue;
      for (let channel = 0; channel < 3; channel++)
        bent[3 * (y * width + x) + channel] = data[3 * (v * width + u) + channel];
    }
  }
  return sharp(bent, { raw: info }).jpeg({ quality: 88 }).toBuffer();
}

export const EVERYDAY = {
  "cracked glass": photographed(cracks),
  watermark,
  "touch dot": touchDot,
  "a window's reflection": photographed(window),
  stretched,
  "dithered GIF": dithered,
  "a wide lens": barrel,
  fingerprints: photographed(smudges),
};
