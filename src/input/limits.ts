import { InputError } from "./input-error.ts";

export const LIMITS = {
  pictureMegabytes: 40,
  pictureMegapixels: 120,
  pictureSide: 20_000,
  textMegabytes: 10,
  backupMegabytes: 40,
  entryMegabytes: 1,
  batch: 100,
  collection: 10_000,
  keys: 16,
  goals: 16,
  moves: 99,
  expressionLength: 500,
} as const;

const MEGABYTE = 1024 * 1024;

export function checkSize(
  bytes: number,
  kind: "picture" | "text",
  megabytes: number = kind === "picture" ? LIMITS.pictureMegabytes : LIMITS.textMegabytes,
): void {
  if (bytes > megabytes * MEGABYTE) {
    throw new InputError("input.fileTooLarge", { megabytes, kind });
  }
}

/** For the text of one level or one calendar, which takes many times its size once it is parsed. */
export function checkEntrySize(text: string): void {
  if (text.length > LIMITS.entryMegabytes * MEGABYTE) {
    throw new InputError("input.entryTooLarge", { megabytes: LIMITS.entryMegabytes });
  }
}
