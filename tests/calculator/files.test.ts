import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parseKeypad, splitKeys } from "../../src/calculator/notation/fields.ts";
import { levelsIn, parseLevels } from "../../src/calculator/notation/level-file.ts";
import { decodeText } from "../../src/input/decode.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { hasShared, sharedPath } from "../support/shared.ts";

const { level: _, ...LAST } = LEVEL_199;
const TWO = [{ start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] }, LAST];
const unnumbered = (content) => parseLevels(decodeText(Buffer.from(content))).map(({ level: _, ...level }) => level);
const KEYS = "7, 3=>5, Inv10, Shift>";

it.skipIf(!hasShared)("every file in ../shared/levels/as-written gives levels 2 and 199", () => {
  const folder = sharedPath("levels/as-written");
  expect(readdirSync(folder).map((name) => unnumbered(readFileSync(`${folder}/${name}`)))).toEqual(
    new Array(4).fill(TWO),
  );
});

it.each([
  [
    "tabs in UTF-16",
    Buffer.from(
      `\ufeffGOAL\tStart\tMoves\tKeys\tPortal\r\n8\t0\t3\t+2 +3\t\r\n3507\t3002\t6\t"${KEYS}"\t5-1\r\n`,
      "utf16le",
    ),
  ],
  [
    "German, in Windows-1252",
    Buffer.from(`sep=;\nStart;Ziel;Züge;Tasten;Portal\n0;8;3;+2, +3;-\n3002;3507;6;${KEYS};5,1`, "latin1"),
  ],
  [
    "a Markdown table",
    `# Mine\n| Start | Goal | Moves | Keys | Entry | Exit |\n|--|--|:-:|--|--|--|\n| 0 | 8 | 3 | +2 +3 | | |\n| 3002 | 3507 | 6 | ${KEYS} | 5 | 1 |`,
  ],
  [
    "columns lined up with spaces",
    "level  start  goal  moves  keys\n    2      0     8      3  +2 +3\n  199   3002  3507      6  7 3=>5 Inv10 Shift > -p 5 1",
  ],
  [
    "keys that run on past the header",
    `Notes,Portal,Start,Target,Max. moves,Buttons\n"a, b",,0,8,3,'+2,="+3"\n,,,\n,5 to 1,3002,3507,6,${KEYS}`,
  ],
  [
    "keys on lines of one cell",
    'start,goal,moves,keys,portal\n0,8.0,3,"+2\n+3",\n3002,3507,6,"7\n3=>5\nInv10\nShift>",5→1',
  ],
  ["a title that names the fields", `start, moves, goal, keys\n0 3 8 '+2, +3'\n3002 6 3507 '${KEYS}' -p 5 1`],
  ["a map under two wrappers", JSON.stringify({ data: { levels: { 2: TWO[0], 199: LAST } } })],
  ["a wrapper with a level on each line", `{"levels": [\n${JSON.stringify(TWO[0])},\n${JSON.stringify(LAST)}\n]}`],
  [
    "other names",
    JSON.stringify([
      { Begin: "0", End: 8, maxMoves: "3", ops: "+2,+3", id: "a" },
      { ...LAST, portal: { from: 5, to: 1 }, target: "ignored" },
    ]),
  ],
])("reads %s", (_name, content) => {
  expect(unnumbered(content)).toEqual(TWO);
});

it("reads a wrapper that is larger than one level may be", () => {
  expect(parseLevels(JSON.stringify({ levels: new Array(6000).fill(LAST) }, null, 4))).toHaveLength(6000);
});

const many = (line) => Array.from({ length: 300 }, (_, at) => line(at)).join("\n");

describe("a file of another shape gets one message", () => {
  it.each([
    [
      "JSON",
      many((at) => JSON.stringify({ num: at, aim: 3, btn: ["+1"] })),
      /found the fields "num", "aim", "btn", but a level needs start, goal, moves and keys/,
    ],
    ["wrapped JSON", JSON.stringify({ rows: new Array(300).fill({ a: 1, b: 2 }) }), /found the fields "a", "b"/],
    ["a table", `name,goal,price\n${many((at) => `x,${at},3`)}`, /found the fields "name", "goal", "price"/],
    [
      "a program",
      many((at) => `levels.add(new Level(${at}, 2));`),
      /nothing in it is a level, which needs start, goal, moves and keys/,
    ],
    ["numbered lines", many((at) => `${at} 0 2 2 +1`), /may be the level's number/],
    ["a calendar", '{"stripes": [], "doors": []}', /EXIT calendar/],
  ])("%s", (_name, text, message) => {
    expect([...levelsIn(text)]).toEqual([expect.toComplain(message)]);
  });
});

it.each([
  ['0,"1,000",3,+1,', 'row 2: the goal "1,000" can be read in two ways'],
  ["0,8,3,+1,left", "row 2: the portal must be"],
  ["0,8,3,+2,+3,x2", 'row 2: "x2" has no column'],
  ['0,8,3,"+2', "row 2: a quote is never closed"],
])("the row %s is refused, not guessed at", (row, message) => {
  expect(() => parseLevels(`start,goal,moves,keys,portal\n${row}`)).toComplain(message);
});

it.each([
  ["1 2 + 3 x - 4", "1,2,+3,x-4"],
  ["< Shift Shift > 1 => 2 [+] 1 Inv 10", "<Shift,Shift>,1=>2,[+]1,Inv10"],
  ["[+1] х2 Х3 SUМ Іnv10", "[+]1,x2,x3,SUM,Inv10"],
])("the keys %s are %s", (text, labels) => {
  expect(parseKeypad(splitKeys(text)).buttons.join()).toBe(labels);
});

it.each(["push12", "put12", "sub", "add3", "(+1)", "+1+", "invert5", "sort", "pow2", "mul2", "short>"])(
  "%s gets no suggestion",
  (text) => {
    expect(() => parseKeypad([text])).toComplain("Keys look like");
  },
);

it.each(["#N/A", "#REF!", "#DIV/0!", "#NAME?"])("a row that begins with %s is no comment", (cell) => {
  expect(parseLevels(`level,start,goal,moves,keys\n${cell},0,8,3,+2\n# a note\n2,0,4,2,+2`)).toHaveLength(2);
});
