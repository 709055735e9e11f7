// Tesseract's file of training lines. Writing it here is far faster than running `tesseract` on each line.
import sharp from "sharp";

function u32(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

const sized = (content) => Buffer.concat([u32(Buffer.byteLength(content)), Buffer.from(content)]);

export async function lstmfEntry({ spelling, line: { width, height, data } }) {
  const png = await sharp(data, { raw: { width, height, channels: 1 } })
    .toColourspace("b-w")
    .png()
    .toBuffer();
  const box = Buffer.from(Int16Array.of(0, 0, width, height).buffer);
  const [isPresent, name, page, language, isVertical] = [Buffer.of(1), sized("line"), u32(0), sized(""), Buffer.of(0)];
  const text = sized(spelling);
  return Buffer.concat([isPresent, name, page, sized(png), language, text, u32(1), box, u32(1), text, isVertical]);
}

export const lstmfFile = (entries) => Buffer.concat([u32(entries.length), ...entries]);
