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
  const width = Math.floor(picture.width / factor);
  const height = Math.floor(picture.height / factor);
  const data = new Uint8ClampedArray(width * height * 4);
  const source = picture.data;
  // Every other pixel of a large block says as much as all of them.
  const step = factor >= 6 ? 2 : 1;
  const count = Math.ceil(factor / step) ** 2;
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = 0; row < factor; row += step) {
        const first = ((y * factor + row) * picture.width + x * factor) * 4;
        for (let at = first; at < first + factor * 4; at += 4 * step) {
          red += source[at];
          green += source[at + 1];
          blue += source[at + 2];
        }
      }
      data[out] = red / count;
      data[out + 1] = green / count;
      data[out + 2] = blue / count;
    }
  }
  return { width, height, data };
}
