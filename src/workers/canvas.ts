import { checkSize } from "../input/limits.ts";
import { checkHeader, type Header, undecodable, workingSize } from "../vision/header.ts";
import type { DecodedPicture, Picture } from "../vision/pixels/picture.ts";

/** Upright sRGB pixels at the working size. What is transparent becomes white. */
export async function decodePicture(file: Blob): Promise<DecodedPicture> {
  checkSize(file.size, "picture");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const header = checkHeader(bytes);
  const isLarge = header.width * header.height > LARGEST_DECODED_WHOLE;
  // Without the file's type, which only repeats what it is called.
  const decoding = isLarge ? decodeShrunk(file.slice(), bytes, header) : createImageBitmap(file.slice());
  const picture = pixelsOf(await decoding.catch(() => Promise.reject(undecodable(header.format))));
  // The longer side is the same whichever way the file is turned.
  return { ...picture, scale: Math.max(header.width, header.height) / Math.max(picture.width, picture.height) };
}

/** In pixels. An ordinary photo has 12 million. */
const LARGEST_DECODED_WHOLE = 17_000_000;

/** Chromium's `createImageBitmap` shrinks only after it has decoded all of it. Its `ImageDecoder` can skip detail. */
async function decodeShrunk(file: Blob, data: Uint8Array, { format, width, height }: Header): Promise<ImageBitmap> {
  const size = workingSize(width, height);
  if (format !== "JPEG" || !("ImageDecoder" in self))
    return createImageBitmap(file, { resizeWidth: size.width, resizeQuality: "medium" });
  // A JPEG is quickest to decode at a half, a quarter or an eighth.
  const factor = 2 ** Math.ceil(Math.log2(width / size.width));
  const [desiredWidth, desiredHeight] = [Math.ceil(width / factor), Math.ceil(height / factor)];
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth, desiredHeight });
  const { image } = await decoder.decode().finally(() => decoder.close());
  return createImageBitmap(image).finally(() => image.close());
}

/** Fresh memory costs more than drawing on it, so a canvas of up to a screenshot's size is kept. In pixels. */
const LARGEST_KEPT = 4_000_000;
let kept: OffscreenCanvasRenderingContext2D | undefined;

/** Closes the bitmap. */
export function pixelsOf(bitmap: ImageBitmap): DecodedPicture {
  // Scaled at the first draw, since iOS refuses a canvas of a large photo's size.
  const { width, height } = workingSize(bitmap.width, bitmap.height);
  const fits = kept && kept.canvas.width >= width && kept.canvas.height >= height;
  const context = kept && fits ? kept : contextOf(width, height);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = width * 2 < bitmap.width ? "medium" : "low";
  context.drawImage(bitmap, 0, 0, width, height);
  const scale = bitmap.width / width;
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  if (width * height <= LARGEST_KEPT) kept = context;
  // Frees the canvas now, not at the next garbage collection.
  else context.canvas.width = 0;
  return { width, height, data, scale };
}

export async function jpegUrlOf({ width, height, data }: Picture): Promise<string> {
  const context = contextOf(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  const jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.75 });
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(jpeg);
  });
}

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true, alpha: false });
  if (!context) throw new Error("There is not enough memory for this picture.");
  return context;
}
