/** What the trained files learn from. These run in other processes, and give the same for a seed on every machine. */
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import sharp from "sharp";
import { CORE, serveEngine } from "../../src/ocr/engine.ts";
import { Ocr } from "../../src/ocr/ocr.ts";
import { seeded } from "../drawing/random.ts";
import { damagedPicture, type Example, examplesIn } from "./doubt-examples.ts";
import { lineFile } from "./line-files.ts";
import { linesOfLook, type TrainingLine } from "./lines.ts";

// Vector instructions round in another way on each processor.
sharp.simd(false);
sharp.concurrency(1);
sharp.cache(false);

/** Some of the looks or pictures that a seed stands for. */
export interface Batch {
  seed: number;
  first: number;
  count: number;
}

/** Each seed has this many numbers for its looks, and as many for its pictures. */
const ROOM = 5e6;

export async function linesOf({ seed, first, count }: Batch): Promise<Uint8Array> {
  const lines: TrainingLine[] = [];
  for (let look = first; look < first + count; look++)
    lines.push(...(await linesOfLook(seeded(2 * seed * ROOM + look))));
  return lineFile(lines);
}

/** As JSON. `model` is the file of the OCR model that reads them. */
export async function examplesOf({ seed, first, count, model }: Batch & { model: string }): Promise<string> {
  const core = createRequire(import.meta.url)(`tesseract.js-core/${CORE}`);
  const ocr = new Ocr((hear) => ({ send: serveEngine({ core, model: readFile(model) }, hear), end() {} }));
  const examples: Example[] = [];
  for (let picture = first; picture < first + count; picture++)
    examples.push(...(await examplesIn(await damagedPicture(seeded((2 * seed + 1) * ROOM + picture)), ocr.recognise)));
  return JSON.stringify(examples);
}
