/** A camera's rolling shutter lays dark bands across a photo of a flickering screen. They run along its rows. */
import { lumaFrom, type Picture } from "./picture.ts";
import { median, sum } from "./plane.ts";

const SAMPLES_PER_ROW = 200;
/** A band is lower than this share of the picture. What changes more slowly is the light in the room. */
const HIGHEST_BAND = 0.08;
/** The root mean square of the rows' log brightness below which there are no bands. */
const FAINTEST = 0.08;

/**
 * The picture without its bands, or nothing if it has none. This is destriping: the median step from each row to the
 * next is summed into a profile, and a high-pass filter leaves the bands, which each row is then divided by.
 */
export function withoutBands({ width, height, data }: Picture): Picture | undefined {
  function logsOfRow(y: number): number[] {
    return Array.from({ length: SAMPLES_PER_ROW }, (_, column) => {
      const at = 4 * (y * width + Math.floor((column * width) / SAMPLES_PER_ROW));
      return Math.log(lumaFrom(data[at], data[at + 1], data[at + 2]) + 4);
    });
  }
  // A band changes a whole row at once, and the edge of a thing only a part of it.
  const levels = [0];
  for (let y = 1, above = logsOfRow(0); y < height; y++) {
    const row = logsOfRow(y);
    levels.push(levels[y - 1] + median(row.map((value, column) => value - above[column])));
    above = row;
  }
  const reach = Math.ceil(HIGHEST_BAND * height);
  const bands = levels.map((level, y) => {
    const near = levels.slice(Math.max(0, y - reach), y + reach);
    return level - sum(near) / near.length;
  });
  if (Math.sqrt(sum(bands.map((band) => band * band)) / height) < FAINTEST) return undefined;
  const gains = bands.map((band) => Math.exp(-band));
  const evened = data.map((value, at) => (at % 4 === 3 ? value : value * gains[Math.floor(at / (4 * width))]));
  return { width, height, data: evened };
}
