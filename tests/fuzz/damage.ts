// Inputs that are nearly right get further into a parser than random ones.
import fc from "fast-check";

const WORDS = [
  ..."{}[]()\"'`#,;:&=%+-*/.\\ \t\r\n0179x<>",
  ..."“ ” ‘ − ９ ， ＃ × ² \0 \x1b[2J \u202e \ufeff \u200b \u2028 \ud800 😀 İ ß".split(" "),
  ..."=> -p %2 %00 null true [] {} 1e999 -0 0.00001 999999 1000000 99999999999999999999".split(" "),
  ..."__proto__ constructor toString RCL Store ABC Lock [+] \\u001b \\u202e".split(" "),
];

const anyWord = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: "binary", maxLength: 2 }),
  fc.tuple(fc.constantFrom(...WORDS), fc.nat(600)).map(([word, times]) => word.repeat(times)),
);

/** Up to four edits, each of which cuts some signs out, and puts in a word, a copy of another stretch, or nothing. */
function edited(samples, words) {
  const cut = fc.constantFrom(0, 0, 1, 1, 2, 4, 9, 1e6);
  const edit = fc.record({ at: fc.nat(), cut, put: fc.oneof(words, words, fc.nat(), fc.constant("")) });
  return fc.tuple(samples, fc.array(fc.noBias(edit), { maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((text, { at, cut, put }) => {
      const start = at % (text.length + 1);
      const piece = typeof put === "string" ? put : text.slice(put % (text.length + 1)).slice(0, put % 37);
      return text.slice(0, start) + piece + text.slice(start + cut);
    }, sample),
  );
}

export const damagedText = (samples) => edited(samples, anyWord);

const SIZES = ["\0\0\0\0", "\0\0\0\x01", "\0\0\0\x08", "\xff\xff\xff\xff", "\x7f\xff\xff\xff", "\xff\xc0", "\0\0"];

export function damagedBytes(files) {
  const words = fc.oneof(fc.nat(255).map(String.fromCharCode), fc.constantFrom(...SIZES));
  const samples = fc.constantFrom(...files.map((file) => Buffer.from(file).toString("latin1")));
  return edited(samples, words).map((text) => Buffer.from(text, "latin1"));
}

const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 12 }), anyWord);

/** Valid JSON in which one value, at any depth, is replaced or left out. */
export function damagedJson(samples) {
  const path = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 5 });
  function replaced(data, [step, ...rest], value) {
    const keys = step !== undefined && data && typeof data === "object" ? Object.keys(data) : [];
    if (keys.length === 0) return value;
    const key = keys[step % keys.length];
    return Object.assign(structuredClone(data), { [key]: replaced(data[key], rest, value) });
  }
  return fc
    .tuple(samples, path, fc.option(anyValue, { nil: undefined }))
    .map(([data, steps, value]) => JSON.stringify(replaced(data, steps, value)));
}
