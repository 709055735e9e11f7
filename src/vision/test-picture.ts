/** A misread picture together with what it really shows, as a zip file that the benchmark can read. */
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Level } from "../calculator/rules/level.ts";
import { InputError } from "../input/input-error.ts";
import { LIMITS } from "../input/limits.ts";

export interface TestPicture {
  picture: Uint8Array;
  expected: Omit<Level, "storeIsFree"> & { kind: "level"; game: 1 | 2 };
}

const VERSION = 1;
const MOST_BYTES = LIMITS.pictureMegabytes * 2 ** 20;
const EXPECTED = "expected.json";

/** The picture must be a PNG of bare pixels. The zip says nothing of when it was made. */
export function makeTestPicture({ picture, expected }: TestPicture): Uint8Array<ArrayBuffer> {
  const file = "picture.png";
  const row = JSON.stringify({ version: VERSION, file, ...expected }, undefined, 2);
  return zipSync({ [file]: [picture, { level: 0 }], [EXPECTED]: strToU8(row) }, { mtime: "2000-01-01T12:00" });
}

export function parseTestPicture(zip: Uint8Array): TestPicture {
  try {
    const files = unzipSync(zip, { filter: ({ originalSize }) => originalSize <= MOST_BYTES });
    const { version, file, ...expected } = JSON.parse(strFromU8(files[EXPECTED]));
    if (version === VERSION && Object.hasOwn(files, file)) return { picture: files[file], expected };
  } catch {
    // A damaged zip gets the same complaint.
  }
  throw new InputError("picture.notTest", { version: VERSION });
}
