/** Bytes into text. The app loads this on demand, since its libraries are too large for the first script. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import Encoding from "encoding-japanese";
import { InputError } from "./input-error.ts";
import { checkSize } from "./limits.ts";

/**
 * The encodings that are read, by the detector's names and the decoder's. This detector looks at what is valid, where
 * statistical ones take a short level with one "×" for Russian or Japanese.
 */
const ENCODINGS: Record<string, string> = {
  UTF16LE: "utf-16le",
  UTF16BE: "utf-16be",
  UTF8: "utf-8",
  UNICODE: "windows-1252",
};

/** How a zip file starts, as .xlsx, .ods and .numbers are, and how the older .xls does. */
const WORKBOOKS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

/** A text file as people save it, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, mostMegabytes?: number): string {
  checkSize(bytes.length, "text", mostMegabytes);
  if (bytes.length === 0) throw new InputError("input.emptyText");
  if (WORKBOOKS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) throw new InputError("input.workbook");
  return legacyHookDecode(bytes, ENCODINGS[String(Encoding.detect(bytes, Object.keys(ENCODINGS)))]);
}
