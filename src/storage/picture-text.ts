/** A picture as text, as a backup has it. */
import * as v from "valibot";
import { bytesOfDataUrl, dataUrlOf } from "../input/data-url.ts";
import type { Kind } from "./kind.ts";
import { blobOf, type StoredPicture } from "./pictures.ts";

export const PICTURE_AS_TEXT: Kind<StoredPicture> = {
  name: "picture",
  version: 1,
  schema: v.pipe(
    v.object({ url: v.pipe(v.string(), v.regex(/^data:image\/(jpeg|png);base64,/)), ratio: v.number() }),
    v.transform(({ url, ratio }) => ({ ...bytesOfDataUrl(url), ratio })),
  ),
};

export async function pictureAsText(picture: StoredPicture): Promise<{ url: string; ratio: number }> {
  return { url: dataUrlOf(new Uint8Array(await blobOf(picture).arrayBuffer()), picture.type), ratio: picture.ratio };
}
