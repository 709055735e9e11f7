import { createRequire } from "node:module";
import type Sharp from "sharp";
import { checkHeader, undecodable, workingSize } from "../vision/header.ts";
import type { DecodedPicture } from "../vision/pixels/picture.ts";
import { isOutOfMemory } from "./memory.ts";

// Importing it takes far longer, since Node must then search its dependencies for their exports.
const sharp: typeof Sharp = createRequire(import.meta.url)("sharp");

// No picture is decoded twice, so a cache would only hold on to memory.
sharp.cache(false);

/** Upright sRGB pixels at the working size. What is transparent becomes white. */
export async function decodePicture(bytes: Uint8Array): Promise<DecodedPicture> {
  const { format, width, height } = checkHeader(bytes);
  // The longer side is the same whichever way the file is turned.
  const longer = Math.max(...Object.values(workingSize(width, height)));
  try {
    const { data, info } = await sharp(bytes, { autoOrient: true, failOn: "truncated" })
      .resize(longer, longer, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw({ depth: "uchar" })
      .toBuffer({ resolveWithObject: true });
    return {
      scale: Math.max(width, height) / Math.max(info.width, info.height),
      width: info.width,
      height: info.height,
      data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
    };
  } catch (error) {
    throw isOutOfMemory(error) ? error : undecodable(format);
  }
}
