import { createReadStream } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { isTextName } from "../input/file-names.ts";
import { InputError, messageOf } from "../input/input-error.ts";
import { checkSize } from "../input/limits.ts";
import { refusal } from "./refusal.ts";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "this is a folder, not a file",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

export function describeFileError(error: unknown): string {
  return FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw refusal(`cannot make the folder ${folder}: ${describeFileError(error)}`);
  });
}

/** The bytes of a file, or of standard input for `-`. It stops as soon as they pass the limit for their kind. */
export async function readInput(file: string, kind?: "picture" | "text"): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const size = file === "-" ? 0 : (await stat(file)).size;
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      checkSize(Math.max(size, length), kind ?? (isTextName(file) ? "text" : "picture"));
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const advice = /^-?\d+$/.test(file) ? `. Put a whole level in one pair of quotes, as in "0 3 8 '+2, +3'"` : "";
    throw refusal(describeFileError(error) + (kind ? "" : advice));
  }
  if (length === 0) throw refusal("the file is empty");
  return Buffer.concat(chunks);
}
