import fc from "fast-check";

export const SEED = Number(process.env.FUZZ_SEED ?? 20_170_601);

const small = fc.integer({ min: 0, max: 12 });
const digits = fc.oneof(small.map(String), fc.constantFrom("0", "00", "01", "10", "25", "99"));
const numbered = (prefixes, number) => fc.tuple(fc.constantFrom(...prefixes), number).map((parts) => parts.join(""));

export const anyKey = fc.oneof(
  { weight: 4, arbitrary: numbered(["+", "-", "x", "x-", "/", "/-"], small) },
  { weight: 2, arbitrary: digits },
  { weight: 2, arbitrary: fc.tuple(digits, digits).map((sides) => sides.join("=>")) },
  { weight: 5, arbitrary: fc.constantFrom(..."<< x^2 x^3 +/- Reverse SUM <Shift Shift> Mirror Inv10".split(" ")) },
  { weight: 3, arbitrary: fc.constantFrom("Store", "Store", "[+]1", "[+]3", "Lock") },
  { weight: 2, arbitrary: fc.constantFrom("Sort>", "Sort<", "Delete", "Round", "Shift", "ABC") },
  { weight: 2, arbitrary: numbered(["Cut", "Insert", "Digit+", "Digit-"], digits) },
  { weight: 1, arbitrary: numbered(["Replace"], fc.integer({ min: 0, max: 9 })) },
);

const wholeDisplay = fc.oneof(
  fc.integer({ min: -30, max: 130 }),
  fc.integer({ min: -999_999, max: 999_999 }),
  fc.constantFrom(0, 100, 1020, -1005, 30_027, 100_200, 999_999, -99_999),
);

const portal = fc
  .integer({ min: 2, max: 6 })
  .chain((entry) => fc.record({ entry: fc.constant(entry), exit: fc.integer({ min: 1, max: entry - 1 }) }));

/** Levels that mix all keys, negatives, zeros and portals. They have no goals yet. */
export const anyLevel = fc
  .record({
    start: fc.oneof({ weight: 12, arbitrary: wholeDisplay }, fc.constantFrom(2.5, -0.25, 12.125)),
    moves: fc.integer({ min: 1, max: 4 }),
    buttons: fc.uniqueArray(anyKey, { minLength: 1, maxLength: 4 }),
    portal: fc.option(portal, { nil: undefined, freq: 2 }),
    storeIsFree: fc.constantFrom(undefined, undefined, true, false),
    stored: fc.constantFrom(undefined, undefined, undefined, 0, 12, -3),
  })
  .map((level) => ({ ...level, goals: [], stored: level.buttons.includes("Store") ? level.stored : undefined }));

export const LEVEL_199 = {
  level: 199,
  start: 3002,
  goals: [3507],
  moves: 6,
  buttons: ["7", "3=>5", "Inv10", "Shift>"],
  portal: { entry: 5, exit: 1 },
};

export const LEVEL_2 = { level: 2, start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] };
export const LEVEL_141 = { level: 141, start: 25, goals: [268], moves: 5, buttons: ["+8", "x2", "[+]1", "x5"] };
export const LEVEL_184 = { level: 184, start: 54, goals: [49, 11], moves: 3, buttons: ["Lock", "Sort>", "/5"] };

/** It reaches every number that the agreed rules allow. */
export const EVERY_NUMBER = { start: 1, goals: [], moves: 40, buttons: ["+7", "x3", "-11", "Reverse", "Shift>"] };
