import { describe, expect, it } from "vitest";
import { Calculator } from "../../src/calculator/rules/calculator.ts";
import { fits, pack, unpack } from "../../src/calculator/rules/display.ts";
import { disputesIn } from "../../src/calculator/rules/disputes.ts";
import { labelOf, parseKey, raisedKey } from "../../src/calculator/rules/key.ts";

/** Plays presses written as "Label", "Label@place" or "hold", and gives the display and the disputed rules used. */
function play(start, presses, portal) {
  const written = presses.split(" ").map((press) => press.split("@"));
  const buttons = written.map(([label]) => (label === "hold" ? "Store" : label));
  const calculator = new Calculator(
    { start, goals: [], moves: 9, buttons, portal },
    { storeIsFree: false, disputed: true },
  );
  let position = calculator.start;
  let disputes = 0;
  for (const [button, [label, place = 0]] of written.entries()) {
    if (!calculator.press(position, { button, place: Number(place), hold: label === "hold" })) return "ERROR";
    position = { ...calculator.after };
    disputes |= calculator.after.disputes;
  }
  return [Object.is(position.display, -0) ? "-0" : position.display, ...disputesIn(disputes)].join(" ");
}

const table = (text) =>
  text
    .trim()
    .split("\n")
    .map((row) => row.split("|").map((cell) => cell.trim()));

describe("a press", () => {
  it.each(
    table(`
    -17    | 5              | -175
    0      | 5              | 5
    25     | 00             | 2500
    123    | <<             | 12
    6      | <<             | 0
    3311   | 31=>00         | 3001
    333    | 33=>12         | 123
    -3     | x^3            | -27
    0      | +/-            | 0
    0      | x-3            | 0
    -120   | Reverse        | -21
    -1234  | SUM            | -10
    1020   | <Shift         | 201
    120    | Shift>         | 12
    0      | <Shift         | 0
    -12    | Mirror         | -1221
    10     | Mirror         | 1001
    -1085  | Inv10          | -9025
    10     | [+]1 -2 x2     | 21
    1      | [+]1 9         | 110
    12     | hold Store     | 1212
    12     | Store          | ERROR
    -12    | hold Store     | ERROR
    1      | /0             | ERROR
    1      | /3             | ERROR
    999999 | +1             | ERROR
    5      | /2 Reverse     | ERROR
    549038 | Sort>          | 34589
    549038 | Sort<          | 985430
    -357   | Cut35          | -7
    4058   | Cut4           | 58
    1024   | Delete@4       | 24
    2468   | Insert3@4      | 23468
    456    | Replace3@2     | 436
    185    | Digit+6@2      | 145
    103    | Digit-2@2      | 183
    145    | Round@2        | 150
    -1997  | Round@2        | -2000
    12345  | Shift@3        | 34512
    1206   | Shift@2        | 612
    54     | Lock@2 SUM     | 59
    54     | Lock@2 Lock@1  | ERROR
    55     | Lock@2 /2      | ERROR
    1      | /10 x3 +1      | 1.3 decimal
    -1     | /16            | ERROR
    1      | /16            | 0.0625 decimal
    -46    | <<             | -4 negative-backspace
    100000 | +/-            | -100000 wide-negative
    7      | hold [+]1 Store | 77 bump-store
    13     | Digit-2@2      | 93 digit-borrow
    10203  | Shift@3        | 20310 shift-past-zero`),
  )("takes %s with %s to %s", (start, presses, expected) => {
    expect(play(Number(start), presses)).toBe(expected);
  });

  it.each(
    table(`
    3002   | 7      | 5 1 | 30
    301    | 10     | 4 1 | 113
    255    | Mirror | 4 2 | 672
    -99    | 1      | 3 1 | -1 negative-portal
    1234   | Mirror | 5 1 | 4331 wide-portal
    5      | /2     | 3 1 | ERROR`),
  )("takes %s with %s through portal %s to %s", (start, presses, portal, expected) => {
    const [entry, exit] = portal.split(" ").map(Number);
    expect(play(Number(start), presses, { entry, exit })).toBe(expected);
  });
});

it("[+] raises arithmetic, append, Cut, Insert and Digit keys away from zero, and no others", () => {
  const raised = (labels) =>
    labels
      .split(" ")
      .map((label) => labelOf(raisedKey(parseKey(label), 1)))
      .join(" ");
  expect(raised("-2 x2 x-3 /2 9 Cut1 Insert9 Digit-2")).toBe("-3 x3 x-4 /3 10 Cut2 Insert10 Digit-3");
  expect(raised("1=>2 x^2 [+]1 Replace3")).toBe("1=>2 x^2 [+]1 Replace3");
});

it("packs every decimal that fits the display, and gets it back", () => {
  const decimals = [10, 100, 1000, 10_000].flatMap((parts) =>
    Array.from({ length: 110_000 }, (_, index) => (index - 10_000) / parts).filter(fits),
  );
  expect(decimals.length).toBeGreaterThan(400_000);
  expect(decimals.filter((number) => unpack(pack(number)) !== number)).toEqual([]);
});
