import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** One core, not all three: every browser that the app supports has wasm SIMD. */
const SOURCES: Record<string, string> = {
  "ocr/tesseract-core-simd-lstm.js": "tesseract.js-core/tesseract-core-simd-lstm.js",
  "ocr/tesseract-core-simd-lstm.wasm": "tesseract.js-core/tesseract-core-simd-lstm.wasm",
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

/** With a hash on each, a damaged download of the engine or the model fails instead of being cached for good. */
export function integrityOf(fileName: string): string | undefined {
  if (!fileName.startsWith("ocr/")) return undefined;
  const content = fileName in SOURCES ? contentOf(fileName) : readFileSync(`public/${fileName}`);
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}
