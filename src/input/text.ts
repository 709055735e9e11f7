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
  let length = Math.min(text.length, 40);
  // A control character is spelled out in six signs.
  while (printable(text.slice(0, length)).length > 60) length--;
  return `"${printable(text.slice(0, length))}${length < text.length ? "…" : ""}"`;
}
