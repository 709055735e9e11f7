// Makes one picture of a set, and reads it with the built library. It runs in a worker of read-sets.ts.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { read } from "../../dist/node/library.js";
import { meetsMust, outcomeOf } from "../pictures/judge.ts";
import { casesOf } from "./cases.ts";

// Vector instructions round in another way on each processor, and a single grey level can tip a reading.
sharp.simd(false);
sharp.concurrency(1);

/** So many pictures at the start of a set have their pixels hashed, which shows whether it is the set that was recorded. */
const FINGERPRINTED = 12;

const casesByCall = new Map();

async function kept(file, make) {
  if (!existsSync(file)) {
    // An interrupted run must not leave half a picture.
    writeFileSync(`${file}.part`, await make());
    renameSync(`${file}.part`, file);
  }
  return readFileSync(file);
}

export default async function readPicture({ call, index, cache }) {
  const key = JSON.stringify(call).replace(/\W+/g, "-");
  if (!casesByCall.has(key)) casesByCall.set(key, casesOf(call));
  const { name, expected, make, isFile } = casesByCall.get(key)[index];
  const bytes = await (isFile ? make() : kept(join(cache, key + index), make));
  const report = await read(bytes);
  const pixels = index < FINGERPRINTED && (await sharp(bytes).raw().toBuffer());
  return {
    name: isFile ? name : `${index}: ${name}`,
    ...outcomeOf(report, expected),
    missesMust: expected.must !== undefined && !meetsMust(report, expected),
    fingerprint: pixels ? createHash("sha256").update(pixels).digest("hex") : "",
  };
}
