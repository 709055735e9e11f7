/** Tesseract's file of training lines. Writing it here is far faster than running `tesseract` on each line. */
import { asPgm } from "../../src/ocr/pgm.ts";
import type { TrainingLine } from "./lines.ts";

function u32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

const withLength = (content: string | Uint8Array): Buffer =>
  Buffer.concat([u32(Buffer.byteLength(content)), Buffer.from(content)]);

function entryOf({ spelling, line }: TrainingLine): Buffer {
  const box = Buffer.from(Int16Array.of(0, 0, line.width, line.height).buffer);
  const [isPresent, name, page, language, isVertical] = [
    Buffer.of(1),
    withLength("line"),
    u32(0),
    withLength(""),
    Buffer.of(0),
  ];
  const [picture, text] = [withLength(asPgm(line)), withLength(spelling)];
  return Buffer.concat([isPresent, name, page, picture, language, text, u32(1), box, u32(1), text, isVertical]);
}

export const lstmfFile = (lines: readonly TrainingLine[]): Buffer =>
  Buffer.concat([u32(lines.length), ...lines.map(entryOf)]);
