import { distance } from "fastest-levenshtein";
import { InputError } from "../../input/input-error.ts";
import type { Message } from "../../input/message.ts";
import { message } from "../../input/message.ts";
import { latin, plainText, quote } from "../../input/text.ts";
import { runOf } from "./digits.ts";
import { KEY_KINDS, type Key, type KeyKind, KINDS } from "./key-kinds.ts";

const NUMBER_PATTERNS: Record<KeyKind["number"], string> = {
  digits: "(\\d{1,6})",
  signed: "(-?\\d{1,6})",
  digit: "(\\d)",
};

const SPELLINGS = KEY_KINDS.flatMap((kind) =>
  [kind.label.toLowerCase(), ...kind.spellings].map((spelling) => {
    const source = escaped(spelling).replaceAll("#", NUMBER_PATTERNS[kind.number]);
    return { kind, spelling, pattern: new RegExp(`^${source}$`) };
  }),
);

function makeKey(kind: KeyKind, numbers: readonly string[] = []): Key {
  const [first = "", second = ""] = numbers;
  return { kind, numbers, amount: Number(first), first: runOf(first), second: runOf(second) };
}

export function labelOf({ kind, numbers }: Pick<Key, "kind" | "numbers">): string {
  return kind.label.replace("#", numbers[0] ?? "").replace("#", numbers[1] ?? "");
}

export function numbersOn(kind: KeyKind): number {
  return kind.label.split("#").length - 1;
}

/** The key as it stands after `[+]` has raised it by `raise`, away from zero. */
export function raisedKey(key: Key, raise: number): Key {
  if (raise === 0 || !key.kind.raised) return key;
  return makeKey(key.kind, [String(key.numbers[0].startsWith("-") ? key.amount - raise : key.amount + raise)]);
}

// Levels share few labels, and a file can hold many thousands of levels.
const known = new Map<string, Key>();
const MOST_KNOWN = 2000;

/** The key that a label or any other spelling means, if any. */
export function findKey(text: string): Key | undefined {
  if (known.has(text)) return known.get(text);
  const squeezed = squeeze(text);
  for (const { kind, pattern } of SPELLINGS) {
    const match = pattern.exec(squeezed);
    if (!match) continue;
    const key = makeKey(kind, match.slice(1));
    if (known.size < MOST_KNOWN) known.set(text, key);
    return key;
  }
  return undefined;
}

/** Each spelling with any end of it left off. A key that remembers is spelled with its number, as in `RCL 12`. */
const BEGINNINGS = [...SPELLINGS, ...["store#", "rcl#"].map((spelling) => ({ kind: KINDS.store, spelling }))].map(
  ({ kind, spelling }) => {
    const number = kind.number === "signed" || kind === KINDS.store ? "(-|-?\\d{1,6})" : NUMBER_PATTERNS[kind.number];
    const source = [...spelling].reduceRight((rest, sign) => `(${sign === "#" ? number : escaped(sign)}${rest})?`, "");
    return { kind, pattern: new RegExp(`^${source}$`) };
  },
);

/** The kinds of key that a text could be the beginning of, in any spelling. */
export function kindsBeginning(text: string): KeyKind[] {
  const squeezed = squeeze(text);
  return [...new Set(BEGINNINGS.filter(({ pattern }) => pattern.test(squeezed)).map(({ kind }) => kind))];
}

/** Whether it is a label with its last number left out, such as `Cut` or `31=>`. */
function lacksNumber(text: string): boolean {
  return (
    findKey(`${text}1`) !== undefined ||
    findKey(`1${text}`)?.kind === KINDS.convert ||
    findKey(`1${text}1`)?.kind === KINDS.convert
  );
}

function escaped(spelling: string): string {
  return spelling.replace(/[[\]*+^]/g, "\\$&");
}

export function parseKey(text: string): Key {
  const key = findKey(text);
  if (key) return key;
  throw new InputError("key.unknown", { text: quote(text.trim()), advice: advice(text.trim().slice(0, 40)) });
}

/** Any arrow to the right, any sign for times, and a number in brackets after its sign, as in x(-3). */
export function withPlainSigns(text: string): string {
  return text
    .replace(/(?:[-=]{1,3}>|[→↦⇒⇢⇨⇾⟶⟹➔➙-➯⮕►▶])\ufe0f?/gu, "=>")
    .replace(/[✕✖⨯·⋅∗]\ufe0f?/gu, "x")
    .replace(/(?<=[x*×/÷^\]] ?)\( ?(-?\d+) ?\)/gi, "$1");
}

function squeeze(text: string): string {
  return withPlainSigns(latin(plainText(text)))
    .replace(/\s/g, "")
    .toLowerCase();
}

function advice(text: string): Message {
  const squeezed = squeeze(text);
  if (lacksNumber(text) && !/[a-z]\d$/i.test(text)) return message("key.lacksNumber");
  if (/. ./.test(text) && plainText(text).split(/ +/).every(findKey)) return message("key.lacksComma");
  if (/\d{7}/.test(squeezed)) return message("key.longNumber");
  if (/\d[.,]\d/.test(squeezed)) return message("key.decimal");
  const meant = misspelled(squeezed);
  return meant ? message("key.meant", { label: meant }) : message("key.examples");
}

/** Shorter words are too like other words: "put" is no slip for "cut", nor "sub" for "sum". */
const SHORTEST_WORD = 5;

/** The one key that a text is a slip of the pen for: the same first letter, signs and number, and nearly its word. */
function misspelled(text: string): string | undefined {
  if (/^\d+=\d+$/.test(text)) return findKey(text.replace("=", "=>")) && text.replace("=", "=>");
  const numbers = text.match(/\d+$/) ?? [];
  const signsOf = (spelling: string): string => spelling.replace(/[a-z\d]/g, "") + /[a-z]/.exec(spelling);
  const near = SPELLINGS.flatMap(({ kind, spelling }) => {
    const typed = labelOf({ kind: { ...kind, label: spelling }, numbers });
    const isNear = distance(text, typed) <= (typed.length > SHORTEST_WORD ? 2 : 1) && signsOf(text) === signsOf(typed);
    return isNear && findKey(typed) ? { kind, letters: spelling.replace(/[^a-z\d]/g, "").length } : [];
  });
  const [first] = near;
  const isPlain = first?.letters >= SHORTEST_WORD && near.every(({ kind }) => kind === first.kind);
  return isPlain ? labelOf({ kind: first.kind, numbers }) : undefined;
}
