/** Upright sRGB pixels, four bytes each, as in `ImageData`. Alpha is ignored. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

export type Colour = readonly [red: number, green: number, blue: number];

export function lumaOf([red, green, blue]: Colour): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Averages blocks of `factor` × `factor` pixels, which also takes out most noise and moiré. */
export function shrunk(picture: Picture, factor: number): Picture {
  if (factor <= 1) return picture;
  const columns = picture.width;
  const width = Math.floor(columns / factor);
  const height = Math.floor(picture.height / factor);
  const data = new Uint8Array(width * height * 4);
  const source = new Int32Array(picture.data.buffer, picture.data.byteOffset, columns * picture.height);
  // A few pixels across a large block say as much as all of them.
  const step = Math.ceil(factor / 5);
  const share = 1 / Math.ceil(factor / step) ** 2;
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      // A pixel is one word, and red and blue are summed in its two halves at once.
      let redAndBlue = 0;
      let green = 0;
      for (let row = 0; row < factor; row += step) {
        const first = (y * factor + row) * columns + x * factor;
        for (let at = first; at < first + factor; at += step) {
          redAndBlue += source[at] & 0xff00ff;
          green += source[at] & 0xff00;
        }
      }
      data[out] = (redAndBlue & 0xffff) * share + 0.5;
      data[out + 1] = (green >> 8) * share + 0.5;
      data[out + 2] = (redAndBlue >> 16) * share + 0.5;
    }
  }
  return { width, height, data };
}
