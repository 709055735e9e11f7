import sharp from "sharp";
import { checkHeader, undecodable, workingSize } from "../vision/header.ts";
import type { DecodedPicture } from "../vision/pixels/picture.ts";
import { isOutOfMemory } from "./memory.ts";

// No picture is decoded twice, so a cache would only hold on to memory.
sharp.cache(false);

/** Upright sRGB pixels at the working size. What is transparent becomes white. */
export async function decodePicture(bytes: Uint8Array): Promise<DecodedPicture> {
  const { format } = checkHeader(bytes);
  try {
    const image = sharp(bytes, { autoOrient: true, failOn: "truncated" });
    const { width, height } = (await image.metadata()).autoOrient;
    const { data, info } = await image
      .resize({ ...workingSize(width, height), fit: "fill" })
      .flatten({ background: "white" })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw({ depth: "uchar" })
      .toBuffer({ resolveWithObject: true });
    return {
      scale: width / info.width,
      width: info.width,
      height: info.height,
      data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length),
    };
  } catch (error) {
    throw isOutOfMemory(error) ? error : undecodable(format);
  }
}
