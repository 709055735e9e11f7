import { InputError } from "../../input/input-error.ts";
import { checkSize, LIMITS } from "../../input/limits.ts";

/**
 * The bytes of a file that the player gave. One from Android's picker may be readable only once, and only now.
 * The type it claims merely picks the limit.
 */
export async function readOnce(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.type.includes("json")) checkSize(file.size, "text", LIMITS.backupMegabytes);
  else checkSize(file.size, file.type.startsWith("text/") ? "text" : "picture");
  const buffer = await file.arrayBuffer().catch(() => {
    throw new InputError("file.unreadable");
  });
  return new Uint8Array(buffer);
}
