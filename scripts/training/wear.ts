/** What a camera or a chat app does to a picture. Everything in it stays where it is. */
import sharp, { type Kernel, type Sharp } from "sharp";
import type { Picture } from "../../src/vision/pixels/picture.ts";
import type { Random } from "../drawing/random.ts";

function shakeKernel(random: Random, length: number): Kernel {
  const size = 2 * Math.ceil(length / 2) + 3;
  const kernel = new Array(size * size).fill(0);
  const [angle, isDoubled] = [random.between(0, Math.PI), random.chance(0.15)];
  for (let step = -10; step <= 10; step += isDoubled ? 20 : 1) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) =>
      Math.round((share * length * step) / 20 + (size - 1) / 2),
    );
    kernel[y * size + x] += 1;
  }
  return { width: size, height: size, kernel };
}

/** One period of a wave, since a sine for every pixel would take longer than all the rest. */
const WAVE = Float32Array.from({ length: 256 }, (_, step) => Math.sin((step * Math.PI) / 128));
const GRAINS = 509;

/** Exposure, glare, the bands of a flickering screen, moiré and noise. `scale` is the pixels to one unit of the drawing. */
function light({ width, height, data }: Picture, scale: number, { between, chance, whole }: Random): void {
  const darkest = chance(0.08) ? between(0.2, 0.55) : 0;
  const [slope, rate, phase] = [between(-0.3, 0.3), between(0.6, 1.8) / scale, whole(0, 255)];
  const depth = chance(0.5) ? between(0.01, 0.1) : 0;
  const [across, down] = [between(-70, 70), between(5, 70)];
  const [glare, radius] = [chance(0.5) ? between(0, 0.55) : 0, between(100, 500) * scale];
  const [veilAcross, veilDown] = [width, height].map((length) => {
    const middle = between(-0.3, 1.3) * length;
    return Float32Array.from({ length }, (_, at) => Math.exp(-(((at - middle) / radius) ** 2) / 2));
  });
  const [exposure, noise] = [between(0.7, 1.12), between(0, 8)];
  const grain = Float32Array.from({ length: GRAINS }, () => noise * (between(-1, 1) + between(-1, 1)));
  for (let y = 0, at = 0; y < height; y++) {
    const speck = whole(0, GRAINS);
    for (let x = 0; x < width; x++, at += 4) {
      const veil = glare * veilAcross[x] * veilDown[y];
      const band = 1 - darkest * Math.max(0, Math.min(1, 0.5 + 2 * WAVE[((y + slope * x) * rate + phase) & 255]));
      const gain = exposure * band * (1 + depth * WAVE[(x * across + y * down) & 255]) * (1 - veil);
      const added = 255 * veil + grain[(speck + x) % GRAINS];
      for (let channel = at; channel < at + 3; channel++) data[channel] = data[channel] * gain + added;
    }
  }
}

/** To a few levels in each channel, as a GIF with a small palette. The error is carried along the row. */
function dither({ data }: Picture, random: Random): void {
  const step = random.between(20, 52);
  const errors = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at++) {
    if (at % 4 === 3) continue;
    const wanted = data[at] + errors[at % 4];
    data[at] = Math.round(wanted / step) * step;
    errors[at % 4] = 0.9 * (wanted - data[at]);
  }
}

async function pixelsOf(image: Sharp): Promise<Picture> {
  const { data, info } = await image.ensureAlpha().raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

/** `most` is the strongest blur, as the standard deviation in pixels. */
export async function worn(image: Sharp, scale: number, most: number, random: Random): Promise<Picture> {
  const { between, chance } = random;
  const isPhoto = chance(0.5);
  if (isPhoto && chance(0.15)) image.convolve(shakeKernel(random, most * between(1, 2.6)));
  else if (isPhoto || chance(0.3)) image.blur({ sigma: 0.35 + most * between(0, 1) ** 2, precision: "float" });
  const picture = await pixelsOf(image);
  if (isPhoto) light(picture, scale, random);
  else if (chance(0.08)) dither(picture, random);
  if (!chance(isPhoto ? 0.7 : 0.4)) return picture;
  const raw = { width: picture.width, height: picture.height, channels: 4 as const };
  const jpeg = sharp(picture.data, { raw }).jpeg({ quality: random.whole(35, 90), optimiseCoding: false });
  return pixelsOf(sharp(await jpeg.toBuffer()));
}
