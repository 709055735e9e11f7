import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buttonsOf, checkDraft, draftOf, emptyDraft, MOST_CELLS, withText } from "../../src/calculator/draft.ts";
import { parseKey } from "../../src/calculator/rules/key.ts";
import { KEY_KINDS, KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { namedKeysFor } from "../../src/coach/editing/named-keys.ts";
import { chosen, stemOf, typed } from "../../src/coach/editing/typing.ts";
import { completedBy, fitsTyping } from "../../src/coach/level/completion.ts";
import { anyKey, LEVEL_199, SEED } from "../support/levels.ts";
import { hasShared, realLevels } from "../support/shared.ts";

const BLANK = chosen({ draft: emptyDraft() }, "start");
const NO_KEYS = { ...emptyDraft(), start: "1", goals: ["2"], moves: "3" };
const NEXT = { type: "next" };
const NAMED = namedKeysFor({ game: 1, typed: "" }).flat();

const signsOf = (text) => (text.match(/=>|./g) ?? []).map((sign) => ({ type: "sign", sign }));
const onKeyboard = (text) => [...text].map((sign) => ({ type: "sign", sign }));

/** The taps that copy a label as it is printed. */
function onPad(label) {
  const { kind } = parseKey(label);
  return NAMED.includes(kind) ? [{ type: "name", kind }, ...signsOf(label.slice(stemOf(kind).length))] : signsOf(label);
}

/** The draft after a tap on a field, some strokes and Done. */
const after = (field, text, strokes) =>
  chosen(strokes.reduce(typed, chosen({ draft: withText(NO_KEYS, field, text) }, field)), undefined).draft;

it.skipIf(!hasShared)("every real key is typed as it is printed over every other, on the pad and on a keyboard", () => {
  const labels = [...new Set(realLevels().flatMap(({ buttons }) => buttons))];
  const wrong = labels.flatMap((label) =>
    [onPad(label), onKeyboard(label)].flatMap((strokes) =>
      ["", ...labels].flatMap((old) => {
        const { cells } = after("cells.4", old, strokes);
        return cells.join() === `,,,,${label},,,,` ? [] : `${label} over ${old}: ${cells}`;
      }),
    ),
  );
  expect([labels.length > 100, wrong]).toEqual([true, []]);
});

it("any key is typed over any other", () => {
  fc.assert(
    fc.property(anyKey, anyKey, (old, label) => {
      expect(buttonsOf(after("cells.1", old, onPad(label)))).toEqual([label]);
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

it.skipIf(!hasShared)("every real level is typed in order, with Next between its fields", () => {
  const number = (value) => signsOf(String(value)).map((one) => (one.sign === "-" ? { type: "flip sign" } : one));
  for (const { start, goals, moves, buttons } of realLevels()) {
    const strokes = [
      [...number(start), NEXT],
      goals.flatMap((goal, at) => [...number(goal), at + 1 < goals.length ? { type: "add goal" } : NEXT]),
      [...number(moves), NEXT],
      buttons.flatMap((label) => [...onPad(label), NEXT]),
    ].flat();
    const { level } = checkDraft(strokes.reduce(typed, BLANK).draft);
    expect({ ...level, buttons: level.buttons.sort() }).toEqual({ start, goals, moves, buttons: buttons.toSorted() });
  }
});

const WORDS = { "±": "flip sign", "⌫": "erase", "⏎": "next" };
const strokesIn = (text) =>
  text.split(" ").flatMap((word) => {
    if (KINDS[word]) return { type: "name", kind: KINDS[word] };
    return WORDS[word] ? { type: WORDS[word] } : signsOf(word);
  });

it.each([
  ["+3", "3 9 => 9 3", "39=>93"],
  ["+3", "reverse mirror", "Mirror"],
  ["+3", "mirror mirror", "Mirror"],
  ["39", "=> 93", "39=>93"],
  ["", "+ - 4", "-4"],
  ["", "+ 4 x 5", "x5"],
  ["", "12=>34 ⌫ ⌫ ⌫", "12"],
  ["", "+1234567", "+123456"],
  ["", "replace 1 2", "Replace1"],
  ["", "cut 1 ⌫ ⌫ sum", "SUM"],
  ["", "rev ⏎ *-3 ⏎ 1->2 ⏎ mirr", "Reverse x-3 1=>2 Mirror"],
  ["Mirror", "⌫", ""],
])("on the key %j, %s gives %s", (label, taps, keys) => {
  expect(buttonsOf(after("cells.1", label, strokesIn(taps))).sort()).toEqual(keys.split(" ").filter(Boolean).sort());
});

it.each([
  ["±", "13"],
  ["± ±", "-13"],
  ["± ± 2 5", "-25"],
  ["± 2 5", "25"],
  ["2 5 ±", "-25"],
  ["2 5", "25"],
  ["0 7", "7"],
  ["math", "MATH"],
])("on the goal -13, %s gives %s", (taps, goal) => {
  expect(after("goals", "-13", strokesIn(taps)).goals).toEqual([goal]);
});

it.each([
  ["+ 3 - 7", "+3 -7"],
  ["+ 3 x - 2 reverse mirror 5", "+3 x-2 Reverse Mirror 5"],
  ["store 5 backspace + / -", "Store 5 << +/-"],
  ["1 => 2 cut 1 / 4", "1=>2 Cut1 /4"],
  ["+ - 4", "-4"],
])("in a new level, %s gives %s with no Next", (taps, keys) => {
  const { draft } = strokesIn(taps).reduce(typed, chosen({ draft: NO_KEYS, isNew: true }, "cells.1"));
  expect(buttonsOf(draft).sort()).toEqual(keys.split(" ").sort());
});

it("a key that lacks its number is finished, and not replaced", () => {
  expect(buttonsOf(after("cells.1", "3=>", strokesIn("5")))).toEqual(["3=>5"]);
});

it("with no field chosen, a stroke changes nothing", () => {
  const draft = draftOf(LEVEL_199);
  expect(strokesIn("5 ⌫ ± mirror ⏎").reduce(typed, { draft })).toEqual({ draft });
});

it("any taps leave a draft that can be checked, within the limits", () => {
  const stroke = fc.oneof(
    fc.constantFrom(..."0123456789.Ax-+/ ", "=>").map((sign) => ({ type: "sign", sign })),
    fc.constantFrom(...KEY_KINDS).map((kind) => ({ type: "name", kind })),
    fc.constantFrom("flip sign", "erase", "next", "add goal").map((type) => ({ type })),
  );
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 150, size: "max" }), (strokes) => {
      const { draft } = strokes.reduce(typed, BLANK);
      checkDraft(draft);
      expect(JSON.stringify(draft)).not.toMatch(/undefined|null/);
      expect(draft.cells.length).toBeLessThanOrEqual(MOST_CELLS);
    }),
    { seed: SEED, numRuns: 300 },
  );
});

it("the named keys narrow by paint, game and what has been typed, and all can be reached", () => {
  const first = (context) => namedKeysFor({ game: 1, typed: "", ...context })[0].map(stemOf);
  expect(first({ paint: "deep-purple" })).toEqual(["Store"]);
  expect(first({ paint: "grey" })).toEqual([]);
  expect(first({ typed: "so" })).toEqual(["Sort>", "Sort<"]);
  expect([first({}).includes("Lock"), first({ game: 2 }).includes("Lock")]).toEqual([false, true]);
  expect(new Set(namedKeysFor({ game: 2, paint: "grey", typed: "" }).flat())).toEqual(new Set(NAMED));
});

describe("a known level", () => {
  const known = draftOf(LEVEL_199);
  const read = { ...known, level: undefined, cells: ",7,,,3=>5,Inv10,,,Shift>".split(",") };
  const withCell = (cell, label) => ({ ...read, cells: read.cells.with(cell, label) });

  it("fits a start and a goal, until something else is typed that it lacks", () => {
    const typing = { ...emptyDraft(), start: "3002", goals: ["3507"] };
    expect(fitsTyping({ ...typing, goals: [""] }, known)).toBe(false);
    expect(fitsTyping({ ...typing, cells: ["Inv10", "3=>"] }, known)).toBe(true);
    expect(fitsTyping({ ...typing, cells: ["+1"] }, known)).toBe(false);
  });

  it.each([
    [{ ...read, goals: ["3501"] }, ["goals"]],
    [withCell(4, ""), ["cells.4"]],
    [withCell(4, "3=>6"), ["cells.7", "cells.4"]],
    [withCell(7, "8"), ["cells.7"]],
  ])("corrects doubtful fields, and leaves the keys in their cells", (draft, doubts) => {
    expect(completedBy(known, draft, doubts)).toEqual({ ...read, level: 199 });
  });

  it.each([
    [{ ...read, moves: "5" }, ["goals"]],
    [withCell(4, ""), ["goals"]],
    [withCell(7, "8"), ["cells.4"]],
  ])("is no correction where a sure field differs", (draft, doubts) => {
    expect(completedBy(known, draft, doubts)).toBeUndefined();
  });
});
