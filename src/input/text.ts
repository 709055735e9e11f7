import { InputError } from "./input-error.ts";
import { checkSize } from "./limits.ts";

/** How a zip file starts, as .xlsx, .ods and .numbers are, and how the older .xls does. */
const WORKBOOKS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

/** A text file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. */
export function decodeText(bytes: Uint8Array, mostMegabytes?: number): string {
  checkSize(bytes.length, "text", mostMegabytes);
  if (bytes.length === 0) throw new InputError("input.emptyText");
  if (WORKBOOKS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) throw new InputError("input.workbook");
  const text = decode(bytes);
  if (text.includes("\0")) throw new InputError("input.binary");
  return text;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some Node releases decode this as Latin-1, which lacks the curly quotes and dashes.
    const windows = new TextDecoder("windows-1252").decode(bytes);
    return windows.replace(/[\x91-\x97]/g, (sign) => "‘’“”•–—"[sign.charCodeAt(0) - 0x91]);
  }
}

/** Undoes what keyboards and word processors do to plain text: curly quotes, dashes, wide digits, odd spaces. */
export function plainText(text: string): string {
  // Each cell of a large table comes through here several times, and nearly all are plain already.
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/[“”„‟″]/g, '"')
    .replace(/[\u200b-\u200f\u2060\ufeff\u00ad]/g, "")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]/g, " ");
}

const LOOK_ALIKES = ["АВЕКМНОРСТУХЅІаеорсухѕіΑΒΕΖΗΙΚΜΝΟΡΤΥΧονχ", "ABEKMHOPCTYXSIaeopcyxsiABEZHIKMNOPTYXovx"];

/** Cyrillic and Greek letters that look like Latin ones become those. */
export function latin(text: string): string {
  return text.replace(/[Α-ϿЅ-і]/g, (letter) => LOOK_ALIKES[1][LOOK_ALIKES[0].indexOf(letter)] ?? letter);
}

/** Spells out the characters that could steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** For HTML and SVG, in text or in an attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A piece of input, short and safe enough to repeat in a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "[…]" : "{…}";
  const text = String(value);
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}…` : text)}"`;
}
