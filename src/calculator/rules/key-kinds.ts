/** Every kind of key, each in one entry: how it is spelled, labelled and coloured, and what it does. */
import * as digits from "./digits.ts";
import { dividedBy, ERROR, isWhole, plus, times } from "./display.ts";
import { DISPUTE_BIT } from "./disputes.ts";
import { NOTHING, type PressInProgress } from "./position.ts";

export const KEY_COLOURS = ["grey", "purple", "orange", "deep-purple", "blue"] as const;
export type KeyColour = (typeof KEY_COLOURS)[number];

/** A key on the keypad: a kind, and the numbers written on it. */
export interface Key {
  readonly kind: KeyKind;
  /** As written, one for each `#` in the kind's label. */
  readonly numbers: readonly string[];
  /** The first number, with its sign. */
  readonly amount: number;
  readonly first: digits.Run;
  readonly second: digits.Run;
}

export interface KeyKind {
  /** With a `#` for each number. */
  readonly label: string;
  /** Other labels that people type, in lower case and without spaces. */
  readonly spellings: readonly string[];
  readonly colour: KeyColour;
  /** The first game that has it. */
  readonly game: 1 | 2;
  /** What a `#` stands for. */
  readonly number: "digits" | "signed" | "digit";
  /** Whether `[+]` raises its number. */
  readonly raised: boolean;
  /** For a key that acts at a chosen place: the lowest, and how far past the leftmost digit the highest lies. */
  readonly places: { readonly lowest: number; readonly pastLeftmost: number } | undefined;
  /** Whether it works on the digits alone. It is then given them without the sign, and never a decimal. */
  readonly onDigits: boolean;
  /** Whether it only multiplies the display by a whole number, or adds one. The search is quicker with those. */
  readonly isLinear: boolean;
  /** The new display, or `ERROR`. */
  readonly effect: (display: number, key: Key, press: PressInProgress) => number;
}

type KindOptions = Pick<KeyKind, "label" | "effect"> & Partial<KeyKind>;

// Every kind gets every field, in one order: the search then meets one object shape, which is faster.
function kind(options: KindOptions): KeyKind {
  const { label, effect, places, spellings = [], colour = "orange", game = 1, number = "digits" } = options;
  const { raised = false, onDigits = false, isLinear = false } = options;
  return { label, spellings, colour, game, number, raised, places, onDigits, isLinear, effect };
}

const arithmetic = (options: KindOptions): KeyKind => kind({ colour: "grey", raised: true, ...options });
const digitKey = (options: KindOptions): KeyKind => kind({ onDigits: true, ...options });
const placeKey = (options: KindOptions): KeyKind =>
  digitKey({ game: 2, places: { lowest: 1, pastLeftmost: 0 }, ...options });

export const KINDS = {
  add: arithmetic({ label: "+#", isLinear: true, effect: (display, key) => plus(display, key.amount) }),
  subtract: arithmetic({ label: "-#", isLinear: true, effect: (display, key) => plus(display, -key.amount) }),
  multiply: arithmetic({
    label: "x#",
    spellings: ["*#", "×#", "✕#", "✖#", "·#"],
    number: "signed",
    isLinear: true,
    effect: (display, key) => times(display, key.amount),
  }),
  divide: arithmetic({
    label: "/#",
    spellings: ["÷#"],
    number: "signed",
    effect: (display, key) => dividedBy(display, key.amount),
  }),
  append: digitKey({
    label: "#",
    colour: "purple",
    raised: true,
    effect: (shown, { first }) => digits.append(shown, first.value, first.length),
  }),
  convert: digitKey({
    label: "#=>#",
    spellings: ["#->#"],
    effect: (shown, key) => digits.replace(shown, key.first, key.second),
  }),
  backspace: digitKey({
    label: "<<",
    spellings: ["b", "back", "backspace", "«"],
    effect: (shown, _key, press) => {
      if (press.display < 0) press.disputes |= DISPUTE_BIT["negative-backspace"];
      return digits.remove(shown, 1);
    },
  }),
  negate: kind({
    label: "+/-",
    spellings: ["-/+", "+-", "-+", "±", "∓"],
    effect: (display) => -display,
  }),
  square: kind({
    label: "x^2",
    spellings: ["x**2", "**2", "^2", "x²", "²"],
    effect: (display) => times(display, display),
  }),
  cube: kind({
    label: "x^3",
    spellings: ["x**3", "**3", "^3", "x³", "³"],
    effect: (display) => times(times(display, display), display),
  }),
  reverse: digitKey({ label: "Reverse", spellings: ["r", "re", "rev"], effect: digits.reverse }),
  sum: digitKey({ label: "SUM", spellings: ["s"], effect: digits.sum }),
  shiftLeft: digitKey({
    label: "<Shift",
    spellings: ["<", "shift<"],
    effect: (shown) => digits.rotate(shown, digits.lengthOf(shown) - 1),
  }),
  shiftRight: digitKey({
    label: "Shift>",
    spellings: [">", ">shift"],
    effect: (shown) => digits.rotate(shown, 1),
  }),
  mirror: digitKey({
    label: "Mirror",
    spellings: ["m", "mi", "mir"],
    effect: (shown) => digits.append(shown, digits.reverse(shown), digits.lengthOf(shown)),
  }),
  invert: digitKey({ label: "Inv10", spellings: ["invert", "invert10"], effect: digits.invert }),
  raise: kind({
    label: "[+]#",
    spellings: ["[+#]"],
    effect: (display, key, press) => {
      if (press.memory !== NOTHING) press.disputes |= DISPUTE_BIT["bump-store"];
      press.raise += key.amount;
      return display;
    },
  }),
  store: digitKey({
    label: "Store",
    spellings: ["rcl"],
    colour: "deep-purple",
    effect: (shown, _key, { memory }) =>
      memory >= 0 && isWhole(memory) ? digits.append(shown, memory, digits.lengthOf(memory)) : ERROR,
  }),
  sortUp: digitKey({
    label: "Sort>",
    game: 2,
    effect: (shown) => digits.sort(shown, "ascending"),
  }),
  sortDown: digitKey({
    label: "Sort<",
    spellings: ["<sort"],
    game: 2,
    effect: (shown) => digits.sort(shown, "descending"),
  }),
  cut: digitKey({
    label: "Cut#",
    game: 2,
    raised: true,
    effect: (shown, key) => digits.replace(shown, key.first, NO_DIGITS),
  }),
  delete: placeKey({
    label: "Delete",
    effect: (shown, _key, press) => digits.remove(shown, press.place),
  }),
  insert: placeKey({
    label: "Insert#",
    raised: true,
    places: { lowest: 1, pastLeftmost: 1 },
    effect: (shown, key, press) => digits.insert(shown, press.place, key.first),
  }),
  replace: placeKey({
    label: "Replace#",
    number: "digit",
    effect: (shown, key, press) => digits.withDigit(shown, press.place, key.amount),
  }),
  digitUp: placeKey({
    label: "Digit+#",
    raised: true,
    effect: (shown, key, { place }) => digits.withDigit(shown, place, (digits.digitAt(shown, place) + key.amount) % 10),
  }),
  digitDown: placeKey({
    label: "Digit-#",
    raised: true,
    effect: (shown, key, press) => {
      const digit = digits.digitAt(shown, press.place);
      if (digit > 0 && digit < key.amount) press.disputes |= DISPUTE_BIT["digit-borrow"];
      return digits.withDigit(shown, press.place, (digit + 10 - (key.amount % 10)) % 10);
    },
  }),
  round: placeKey({
    label: "Round",
    places: { lowest: 2, pastLeftmost: 0 },
    effect: (shown, _key, press) => digits.round(shown, press.place),
  }),
  shift: placeKey({
    label: "Shift",
    places: { lowest: 1, pastLeftmost: -1 },
    effect: (shown, _key, press) => {
      const zeroTurningRight = digits.hasZeroBetween(shown, 1, press.place - 1);
      const zeroTurningLeft = digits.hasZeroBetween(shown, press.place + 1, digits.lengthOf(shown) - 1);
      if (zeroTurningRight && zeroTurningLeft) press.disputes |= DISPUTE_BIT["shift-past-zero"];
      return digits.rotate(shown, press.place);
    },
  }),
  lock: placeKey({
    label: "Lock",
    colour: "blue",
    effect: (shown, _key, press) => {
      press.lock = press.place;
      return shown;
    },
  }),
  letters: kind({ label: "ABC", game: 2, effect: (display) => display }),
} satisfies Record<string, KeyKind>;

const NO_DIGITS = digits.runOf("");

export const KEY_KINDS: readonly KeyKind[] = Object.values(KINDS);

/** Its name in `KINDS`, which is also that of its message. */
export function nameOfKind(kind: KeyKind): keyof typeof KINDS {
  return Object.keys(KINDS)[KEY_KINDS.indexOf(kind)] as keyof typeof KINDS;
}
