import { imageDimensionsFromData } from "image-dimensions";
import { isPictureName } from "../input/file-names.ts";
import { InputError } from "../input/input-error.ts";
import { checkSize, LIMITS } from "../input/limits.ts";

const FORMATS = { png: "PNG", jpeg: "JPEG", gif: "GIF", webp: "WebP", avif: "AVIF", heic: "HEIC" } as const;

export type PictureFormat = (typeof FORMATS)[keyof typeof FORMATS];

/** The size is as stored, before the picture is turned upright. */
export interface Header {
  format: PictureFormat;
  width: number;
  height: number;
}

function headerOf(bytes: Uint8Array): Header | undefined {
  try {
    const found = imageDimensionsFromData(bytes);
    return found && { format: FORMATS[found.type], width: found.width, height: found.height };
  } catch {
    // It reads past the end of some cut-off headers.
    return undefined;
  }
}

/** By its content. A file that is only called a picture counts too, since that is what its complaint should be about. */
export const isPicture = (bytes: Uint8Array, name = ""): boolean =>
  headerOf(bytes) !== undefined || isPictureName(name);

export function undecodable(format: PictureFormat): InputError {
  return format === "HEIC" ? new InputError("picture.heic") : new InputError("picture.damaged", { format });
}

/** Refuses what must not be decoded, from the header alone. */
export function checkHeader(bytes: Uint8Array): Header {
  checkSize(bytes.length, "picture");
  if (bytes.length === 0) throw new InputError("picture.empty");
  const header = headerOf(bytes);
  if (!header) throw new InputError("picture.unknown");
  if (header.width === 0 || header.height === 0) throw undecodable(header.format);
  if (header.width * header.height > LIMITS.pictureMegapixels * 1e6) {
    throw new InputError("picture.tooLarge", {
      width: header.width,
      height: header.height,
      most: LIMITS.pictureMegapixels,
    });
  }
  if (Math.max(header.width, header.height) > LIMITS.pictureSide) {
    throw new InputError("picture.tooLong", { width: header.width, height: header.height, most: LIMITS.pictureSide });
  }
  return header;
}

/** A 4K screen capture stays whole, since the calculator in it may be small. iOS allows a canvas twice this. */
const WORKING_PIXELS = 8_500_000;

/** The size at which to read a picture. It is shrunk by a whole factor, which decoders do quickly. */
export function workingSize(width: number, height: number): { width: number; height: number } {
  const factor = Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));
  return { width: Math.ceil(width / factor), height: Math.ceil(height / factor) };
}
