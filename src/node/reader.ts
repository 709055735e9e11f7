import { createRequire } from "node:module";
import { dirname } from "node:path";
import { type Ocr, startOcr } from "../ocr/tesseract.ts";
import { readPicture } from "../vision/read.ts";
import type { Reading } from "../vision/reading.ts";
import { decodePicture } from "./decode.ts";

const LANGUAGE_FILE = "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz";

/** Reads pictures in Node. The OCR engine starts when it is first needed, and runs until `close`. */
export class Reader {
  private ocr: Promise<Ocr> | undefined;

  async read(bytes: Uint8Array): Promise<Reading> {
    return readPicture(await decodePicture(bytes), async (line, alphabet) => {
      this.ocr ??= startOcr({ langPath: dirname(createRequire(import.meta.url).resolve(LANGUAGE_FILE)) });
      return (await this.ocr).recognise(line, alphabet);
    });
  }

  async close(): Promise<void> {
    const ocr = await this.ocr?.catch(() => undefined);
    this.ocr = undefined;
    await ocr?.stop();
  }
}
