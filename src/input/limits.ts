import { InputError } from "./input-error.ts";

export const LIMITS = {
  pictureMegabytes: 40,
  pictureMegapixels: 120,
  textMegabytes: 10,
  keys: 16,
  goals: 16,
  moves: 99,
  expressionLength: 500,
} as const;

export const MEGABYTE = 1024 * 1024;

export function checkSize(bytes: number, kind: "picture" | "text"): void {
  const megabytes = kind === "picture" ? LIMITS.pictureMegabytes : LIMITS.textMegabytes;
  if (bytes > megabytes * MEGABYTE) {
    throw new InputError(`the file is over the limit of ${megabytes} MB for a ${kind === "text" ? "text file" : kind}`);
  }
}
