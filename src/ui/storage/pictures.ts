/** The straightened pictures of levels. They can be taken again, so they give way to any of the player's work. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { largeIdsOf, loadLarge, removeLarge, saveLarge } from "./database.ts";
import type { Kind } from "./kind.ts";

/** As many as can be chosen at once. */
const MOST_PICTURES = 100;

const PICTURE: Kind<Snapshot> = { name: "picture", schema: v.object({ image: v.blob(), ratio: v.number() }) };

/** A picture as text, as backups and earlier releases have it. */
export const PICTURE_AS_TEXT: Kind<Snapshot> = {
  name: "picture",
  schema: v.pipe(
    v.object({ url: v.pipe(v.string(), v.regex(/^data:image\/(jpeg|png);base64,/)), ratio: v.number() }),
    v.transform(({ url, ratio }) => ({ image: blobOfDataUrl(url), ratio })),
  ),
};

/** Fetching the URL would need a looser Content-Security-Policy. */
export function blobOfDataUrl(url: string): Blob {
  const binary = atob(url.slice(url.indexOf(",") + 1));
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Blob([bytes], { type: url.slice("data:".length, url.indexOf(";")) });
}

export async function pictureAsText({ image, ratio }: Snapshot): Promise<{ url: string; ratio: number }> {
  const binary = Array.from(new Uint8Array(await image.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { url: `data:${image.type};base64,${btoa(binary.join(""))}`, ratio };
}

/** Counts the pictures that have come in, so that a screen can wait for its own. */
export const picturesSaved = signal(0);

export const loadPicture = (id: string): Promise<Snapshot | undefined> => loadLarge(PICTURE, id);
export const deletePicture = (id: string): Promise<void> => removeLarge(PICTURE, id);

/** False if it will last only as long as the page. */
export async function savePicture(id: string, picture: Snapshot, makesRoom = true): Promise<boolean> {
  const saving = saveLarge(PICTURE, id, picture, makesRoom ? () => dropOldestPicture(id) : undefined);
  picturesSaved.value++;
  const isSaved = await saving;
  const others = (await largeIdsOf(PICTURE)).filter((other) => other !== id);
  if (makesRoom) await Promise.all(others.slice(0, 1 - MOST_PICTURES).map(deletePicture));
  return isSaved;
}

export async function dropOldestPicture(besides?: string): Promise<boolean> {
  const oldest = (await largeIdsOf(PICTURE)).find((id) => id !== besides);
  if (oldest) await deletePicture(oldest);
  return oldest !== undefined && !(await largeIdsOf(PICTURE)).includes(oldest);
}
