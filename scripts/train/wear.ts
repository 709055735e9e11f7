// What a camera or a chat app does to a training picture. It leaves the calculator where it is.
import sharp from "sharp";
import { rendered } from "../../tests/pictures/draw.ts";

function shakeKernel(random, length) {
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
const GRAINS = 2048;

function lit(pixels, { width, height }, random) {
  const { between, chance } = random;
  const darkest = chance(0.08) ? between(0.2, 0.55) : 0;
  const bands = WAVE.map((wave) => 1 - darkest * Math.max(0, Math.min(1, 0.5 + 2 * wave)));
  const [slope, rate] = [between(-0.3, 0.3), between(600, 1800) / width];
  const depth = chance(0.5) ? between(0.01, 0.09) : 0;
  const ripples = WAVE.map((wave) => 1 + depth * wave);
  const [across, down] = [between(-50, 50), between(5, 50)];
  const [glare, radius] = [between(0, 0.55), between(0.1, 0.5) * width];
  const [veilAcross, veilDown] = [width, height].map((length) => {
    const middle = between(0, length);
    return Float32Array.from({ length }, (_, at) => Math.exp(-(((at - middle) / radius) ** 2) / 2));
  });
  const [exposure, noise] = [between(0.6, 1.15), between(0, 8)];
  const grain = Float32Array.from({ length: GRAINS }, () => noise * (between(-1, 1) + between(-1, 1)));
  const result = new Uint8ClampedArray(pixels.length);
  function lightRow(y, speck) {
    for (let x = 0, at = 3 * y * width; x < width; x++, at += 3) {
      const veil = glare * veilAcross[x] * veilDown[y];
      const light =
        exposure * bands[((y + slope * x) * rate) & 255] * ripples[(x * across + y * down) & 255] * (1 - veil);
      const added = 255 * veil + grain[(speck + x) % GRAINS];
      for (let channel = at; channel < at + 3; channel++) result[channel] = pixels[channel] * light + added;
    }
  }
  for (let y = 0; y < height; y++) lightRow(y, random.whole(0, GRAINS));
  return result;
}

export async function worn(svg, random) {
  const isPhoto = random.chance(0.5);
  const width = Math.round(isPhoto ? random.between(340, 640) : 215 * 4 ** random.between(0, 1));
  let image = rendered(svg, width).removeAlpha();
  if (isPhoto && random.chance(0.15)) image = image.convolve(shakeKernel(random, width * random.between(0.003, 0.011)));
  else if (isPhoto) image = image.blur({ sigma: 0.4 + width * 0.004 * random.between(0, 1) ** 2, precision: "float" });
  else if (random.chance(0.3)) image = image.blur({ sigma: random.between(0.4, 0.7), precision: "float" });
  const { data, info } = await image.raw({ depth: "uchar" }).toBuffer({ resolveWithObject: true });
  const raw = { width: info.width, height: info.height, channels: 3 };
  let saved = sharp(isPhoto ? lit(data, raw, random) : data, { raw });
  if (isPhoto || random.chance(0.5)) {
    saved = sharp(await saved.jpeg({ quality: random.whole(35, 92), optimiseCoding: false }).toBuffer());
  }
  return { width: info.width, height: info.height, data: await saved.ensureAlpha().raw().toBuffer() };
}
