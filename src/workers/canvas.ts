import { checkSize } from "../input/limits.ts";
import { checkHeader, type Header, undecodable, workingSize } from "../vision/header.ts";
import type { DecodedPicture, Picture } from "../vision/pixels/picture.ts";

/** Upright sRGB pixels at the working size. What is transparent becomes white. */
export async function decodePicture(file: Blob): Promise<DecodedPicture> {
  checkSize(file.size, "picture");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = checkHeader(bytes);
  // Without the file's type, which only repeats what it is called.
  const decoding = decodeSkipping(bytes, header).then((bitmap) => bitmap ?? decodeWhole(file.slice(), header));
  const bitmap = await decoding.catch(() => Promise.reject(undecodable(header.format)));
  const picture = pixelsOf(bitmap);
  // The longer side is the same whichever way the file is turned.
  return { ...picture, scale: Math.max(header.width, header.height) / Math.max(picture.width, picture.height) };
}

/** An ordinary photo has 12 million pixels, and iOS has no room for more than these. */
const isLarge = ({ width, height }: Header): boolean => width * height > 17_000_000;

/** The header gives the size before the EXIF turn, but the browser resizes after it. Only the result tells of a turn. */
async function decodeWhole(file: Blob, header: Header): Promise<ImageBitmap> {
  if (!isLarge(header)) return createImageBitmap(file);
  const { width, height } = workingSize(header.width, header.height);
  const resized = (resizeWidth: number): Promise<ImageBitmap> =>
    createImageBitmap(file, { resizeWidth, resizeQuality: "medium" });
  // With the shorter side for its width, it is never too large, and most photos of a phone are upright.
  const bitmap = await resized(Math.min(width, height));
  if (bitmap.width <= bitmap.height) return bitmap;
  bitmap.close();
  return resized(Math.max(width, height));
}

let canSkip: Promise<boolean> | undefined;

/**
 * Chromium's `createImageBitmap` shrinks only after it has decoded all of a photo, which takes time and memory. Its
 * `ImageDecoder` can skip detail. Undefined where that is not needed, or would not be right.
 */
async function decodeSkipping(data: Uint8Array, header: Header): Promise<ImageBitmap | undefined> {
  const { format, width, height } = header;
  // A JPEG is quickest to decode at a half, a quarter or an eighth.
  const factor = 2 ** Math.ceil(Math.log2(width / workingSize(width, height).width));
  if (format !== "JPEG" || factor === 1) return undefined;
  canSkip ??= shrinksBeforeTurning().catch(() => false);
  if (!(await canSkip)) return undefined;
  return decodeJpeg(data, Math.ceil(width / factor), Math.ceil(height / factor)).catch(() => undefined);
}

async function decodeJpeg(data: Uint8Array, desiredWidth: number, desiredHeight: number): Promise<ImageBitmap> {
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth, desiredHeight });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return createImageBitmap(image).finally(() => image.close());
}

/** An EXIF segment that says only: turn me by a quarter. */
const QUARTER_TURN = "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";

/** Firefox turns a photo first, and then squashes it into the size that was meant for it lying down. So this tries one. */
async function shrinksBeforeTurning(): Promise<boolean> {
  const lying = new Uint8Array(
    await (await contextOf(32, 16).canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer(),
  );
  const turn = (QUARTER_TURN.match(/\w\w/g) ?? []).map((byte) => Number.parseInt(byte, 16));
  const { width, height } = await decodeJpeg(
    Uint8Array.of(...lying.subarray(0, 2), ...turn, ...lying.subarray(2)),
    16,
    8,
  );
  return height > width;
}

/** One canvas serves all pictures, so that a camera's frames do not leave one each behind. */
let shared: OffscreenCanvasRenderingContext2D | undefined;

/** Closes the bitmap. */
export function pixelsOf(bitmap: ImageBitmap): DecodedPicture {
  // Scaled at the first draw, since iOS refuses a canvas of a large photo's size.
  const { width, height } = workingSize(bitmap.width, bitmap.height);
  shared ??= contextOf(width, height);
  const context = shared;
  Object.assign(context.canvas, { height, width });
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = width * 2 < bitmap.width ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  const scale = bitmap.width / width;
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  // Frees its pixels now, not at the next garbage collection.
  context.canvas.width = 0;
  return { width, height, data, scale };
}

/** It holds the pixels and nothing else. */
export function fileOf({ width, height, data }: Picture, type: "image/jpeg" | "image/png"): Promise<Blob> {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context.canvas.convertToBlob({ type, quality: 0.8 });
}

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("There is not enough memory for this picture.");
  return context;
}
