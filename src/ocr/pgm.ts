import type { LineImage } from "../vision/recogniser.ts";

/** Tesseract takes only encoded pictures, and this is the encoding that costs nothing. */
export function asPgm({ width, height, data }: LineImage): Uint8Array {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + data.length);
  file.set(header);
  file.set(data, header.length);
  return file;
}
