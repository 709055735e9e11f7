// Reads sets of pictures on all cores.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { inParallel } from "../../scripts/parallel.ts";
import { sharedPath } from "../support/shared.ts";
import { casesOf } from "./cases.ts";

const CACHE = "node_modules/.cache/calcsnap-pictures";
/** All that a drawn, damaged or photographed picture is made from. */
const SOURCES = ["scripts/drawing", "tests/pictures", sharedPath("screenshots"), sharedPath("levels")];

/** Making a picture takes longer than reading it, so each is kept for as long as its sources stay the same. */
function cacheFolder() {
  const hash = createHash("sha256").update(JSON.stringify(sharp.versions));
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  for (const file of files.sort()) hash.update(readFileSync(file));
  const current = hash.digest("hex").slice(0, 16);
  mkdirSync(join(CACHE, current), { recursive: true });
  for (const old of readdirSync(CACHE)) if (old !== current) rmSync(join(CACHE, old), { recursive: true });
  return join(CACHE, current);
}

/** Yields `[title, results]` as each set is done. A result is `{ name, outcome, fields, missesMust, fingerprint }`. */
export async function* readSets(callsByTitle) {
  const cache = cacheFolder();
  const workers = inParallel(new URL("read-picture.ts", import.meta.url));
  try {
    const readings = Object.entries(callsByTitle).map(([title, call]) => [
      title,
      Promise.all(casesOf(call).map((_, index) => workers.run({ call, index, cache }))),
    ]);
    for (const [title, results] of readings) yield [title, await results];
  } finally {
    await workers.destroy();
  }
}
