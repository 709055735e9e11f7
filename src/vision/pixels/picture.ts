import { rounded } from "./places.ts";

/** Upright sRGB pixels, four bytes each, as in `ImageData`. Alpha is ignored. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A file's pixels. A large one has been shrunk, and `scale` then takes a place in these back to the file. */
export interface DecodedPicture extends Picture {
  scale: number;
}

export type Colour = readonly [red: number, green: number, blue: number];

export function lumaFrom(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

export function lumaOf(colour: Colour): number {
  return lumaFrom(colour[0], colour[1], colour[2]);
}

/** How much bluer and redder than grey it is. */
export function chromaOf(colour: Colour): [blue: number, red: number] {
  const luma = lumaOf(colour);
  return [colour[2] - luma, colour[0] - luma];
}

export function medianColour({ data }: Picture): Colour {
  const count = data.length / 4;
  const step = Math.ceil(count / 300) | 1;
  const values = new Uint8Array(Math.ceil(count / step));
  function median(channel: number): number {
    for (let index = 0; index < values.length; index++) values[index] = data[index * step * 4 + channel];
    return values.sort()[(values.length - 1) >> 1];
  }
  return [median(0), median(1), median(2)];
}

/** Each pixel as one word. Masked, its red and blue lie in the two halves, and one sum or product serves both. */
export function wordsOf({ width, height, data }: Picture): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

export const RED_AND_BLUE = 0xff00ff;
export const GREEN = 0x00ff00;

/** Averages blocks of `factor` × `factor` pixels, which also takes out most noise and moiré. */
export function shrunk(picture: Picture, factor: number, mostSamples = 5): Picture {
  if (factor <= 1) return picture;
  const columns = picture.width;
  const width = Math.floor(columns / factor);
  const height = Math.floor(picture.height / factor);
  const data = new Uint8ClampedArray(width * height * 4);
  const source = wordsOf(picture);
  // A few pixels across a large block say as much as all of them.
  const step = Math.ceil(factor / mostSamples);
  const share = 1 / Math.ceil(factor / step) ** 2;
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      let redAndBlue = 0;
      let green = 0;
      for (let row = 0; row < factor; row += step) {
        const first = (y * factor + row) * columns + x * factor;
        for (let at = first; at < first + factor; at += step) {
          redAndBlue += source[at] & RED_AND_BLUE;
          green += source[at] & GREEN;
        }
      }
      data[out] = rounded((redAndBlue & 0xffff) * share);
      data[out + 1] = rounded((green >> 8) * share);
      data[out + 2] = rounded((redAndBlue >> 16) * share);
    }
  }
  return { width, height, data };
}
