/** Reads pictures in Node, one after the other, with one OCR engine for all of them. */
import { Ocr } from "../ocr/ocr.ts";
import { checkHeader } from "../vision/header.ts";
import type { Reading } from "../vision/reading.ts";
import { startEngineThread } from "./engine-thread.ts";

/** A program that reads now and then gets the engine's memory back in between. */
const IDLE_SECONDS = 10;

let ocr: Ocr | undefined;
let idleTimer: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** With `dumpFolder`, it also writes there what each stage saw. */
export function readFileBytes(bytes: Uint8Array, dumpFolder?: string): Promise<Reading> {
  // Calls that come at once wait their turn, since each decoded picture takes many megabytes.
  const reading = queue.then(() => readNow(bytes, dumpFolder));
  queue = reading.catch(() => {});
  return reading;
}

async function readNow(bytes: Uint8Array, dumpFolder?: string): Promise<Reading> {
  checkHeader(bytes);
  clearTimeout(idleTimer);
  if (!ocr || ocr.hasEnded) ocr = new Ocr(startEngineThread);
  try {
    // Each is loaded while another thread works: first the engine starts, and then the picture is decoded.
    const { decodePicture } = await import("./decode.ts");
    const [picture, { readPicture }] = await Promise.all([decodePicture(bytes), import("../vision/read.ts")]);
    const result = await readPicture(picture, ocr.recognise);
    if (dumpFolder !== undefined) await (await import("./dump.ts")).dump(dumpFolder, picture, result);
    return result.reading;
  } finally {
    idleTimer = setTimeout(() => ocr?.stop(), IDLE_SECONDS * 1000).unref();
  }
}
