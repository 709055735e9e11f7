import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** One core, not all three: every browser that the app supports has wasm SIMD. */
const SOURCES: Record<string, string> = {
  "ocr/worker.min.js": "tesseract.js/dist/worker.min.js",
  "ocr/tesseract-core-simd-lstm.wasm.js": "tesseract.js-core/tesseract-core-simd-lstm.wasm.js",
  "ocr/eng.traineddata": "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz",
};

const contentOf = (fileName: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(SOURCES[fileName]));

/** Puts our own copy of the OCR engine into the build. */
export function ocrFiles(): Plugin {
  return {
    name: "ocr-files",
    generateBundle() {
      for (const fileName of Object.keys(SOURCES))
        this.emitFile({ type: "asset", fileName, source: contentOf(fileName) });
    },
  };
}

/** With a hash on each, a damaged download of the engine fails instead of being cached for good. */
export function integrityOf(fileName: string): string | undefined {
  return fileName in SOURCES
    ? `sha256-${createHash("sha256").update(contentOf(fileName)).digest("base64")}`
    : undefined;
}
