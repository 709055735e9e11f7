// Every cell that could matter is either understood or named in a message.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { levelsIn, makeLevelFile, parseLevels } from "../../src/calculator/notation/level-file.ts";
import { decodeText } from "../../src/input/decode.ts";
import { InputError } from "../../src/input/input-error.ts";
import { say } from "../../src/words/say.ts";
import { hasShared, realLevels, sharedJson, sharedPath } from "../support/shared.ts";

function read(text) {
  const warnings = [];
  const onWarning = (warning) => warnings.push(say(warning));
  const entries = [...levelsIn(text, { onWarning })];
  return {
    levels: entries.filter((entry) => !(entry instanceof InputError)).map(({ level: _, ...level }) => level),
    errors: entries.filter((entry) => entry instanceof InputError).map(({ complaint }) => say(complaint)),
    warnings,
  };
}

const EIGHT = { start: 0, goals: [8], moves: 3, buttons: ["+2", "+3"] };
const TWELVE = { start: 0, goals: [12], moves: 3, buttons: ["+4", "x4"] };
const PORTAL = { ...EIGHT, portal: { entry: 5, exit: 1 } };
const HEAD = "Start,Goal,Moves,Keys";
const ROW = "0,8,3,+2 +3";
const withColumns = (names, cells) => `${HEAD},${names}\n${ROW},${cells}`;
const json = (fields) => JSON.stringify({ ...EIGHT, ...fields });

describe("is read with nothing to say", () => {
  const expectSilence = (text, levels) => expect(read(text)).toEqual({ levels, errors: [], warnings: [] });

  it.each([
    ...[
      "Portal entrance,Portal exit",
      "Portal start,Portal end",
      "portal_in,portal_out",
      "Portal 1,Portal 2",
      "Portal,",
      "Portaleingang,Portalausgang",
      "Вход портала,Выход портала",
      "传送门入口,传送门出口",
    ].map((names) => withColumns(names, "5,1")),
    withColumns("Portal (out),Portal (in)", "1,5"),
    withColumns("Портал", "5 1"),
    json({ portalStart: 5, portalEnd: 1 }),
    json({ portal: { entrance: 5, exit: 1 } }),
    "Start,Goal,Moves,Key 1,Key 2\n0,8,3,+2,+3 -p 5 1",
    "Start: 0\nGoal: 8\nMoves: 3\nKeys: +2 +3\nPortal entry: 5\nPortal exit: 1",
    "Start: 0\n\nGoal: 8\n\nMoves: 3\n\nKeys: +2 +3\n\nPortal: 5 1",
  ])("the portal of %j", (text) => expectSilence(text, [PORTAL]));

  it.each([
    withColumns("Result", "solved"),
    `${withColumns("Remarks", "easy")}\n,,,,the harder ones follow`,
    withColumns("Notes,Added", "took me 20 minutes,2026-12-24"),
    withColumns("Solution,Shortest", "+2 +3 +3,3"),
    withColumns("Key 3,Goal 2,Entry,Exit,Stored", "-,–,0,0,n/a"),
    `,${HEAD}\n0,${ROW}`,
    "Start,Result,Steps,Actions\n0,8,3,+2 +3",
    `${HEAD}\n# a note, on 2 lines\n${ROW}`,
    "# 0 3 9 +1\n0 3 8 +2 +3",
    "Goal: 8, Moves: 3, Start: 0, Keys: +2, +3",
    "Enter the goal: 8\nNumber of moves: 3\nInitial value: 0\nOperations: [+2, +3]",
    "- **Goal:** 8\n- **Moves:** 3\n- **Start:** 0\n- **Keys:** `+2` `+3`",
    "goal = 8\nmoves = 3\nstart = 0\nbuttons = ['+2', '+3']",
    "goal: 8\nmoves: 3\nstart: 0\nkeys:\n  - +2\n  - '+3'",
    "Goal\t8\nMoves\t3\nStart\t0\nKey\t+2\nKey\t+3",
  ])("%j", (text) => expectSilence(text, [EIGHT]));

  it.each([
    ...["Level 2: ", "Level #2: ", "Level 2 ", "Level 2 - ", "1. ", "1) ", "(1) ", "7: ", "* ", "The hard one: "].map(
      (label) => `${label}0 3 8 +2 +3\n${label}0 3 12 '+4, x4'`,
    ),
    `Level,${HEAD}\n# 2,${ROW}\n####,0,12,3,+4 x4`,
    `${HEAD}\n${ROW}\n\nMoves,Start,Goal,Keys\n3,0,12,+4 x4`,
    "My levels\nLevel 2\nGoal: 8\nMoves: 3\nStart: 0\nKeys: +2 +3\nLevel 3\nStart: 0\nGoal: 12\nMoves: 3\nKeys: +4 x4",
  ])("both levels of %j", (text) => expectSilence(text, [EIGHT, TWELVE]));

  it("a portal that opens the second block stays with it", () => {
    const fields = "Start: 0\nGoal: 8\nMoves: 3\nKeys: +2 +3";
    expectSilence(`${fields}\n\nPortal: 5 1\n${fields}`, [EIGHT, PORTAL]);
  });

  it.each([
    ["a key that appends beside one that adds", "Start,Goal,Moves,Key 1,Key 2\n0,8,3,2,+3", ["2", "+3"]],
    ["a number that a spreadsheet kept as text", `${HEAD}\n0,8,3,'2`, ["2"]],
    ["our own export", makeLevelFile([{ ...EIGHT, buttons: ["2"] }]), ["2"]],
  ])("%s", (_name, text, buttons) => expectSilence(text, [{ ...EIGHT, buttons }]));

  it.skipIf(!hasShared)("the real levels, as JSON and as a table", () => {
    const rows = realLevels().map(({ start, goals, moves, portal, buttons }) =>
      [start, goals.join("/"), moves, portal?.entry, portal?.exit, ...buttons].join(),
    );
    const { levels, ...said } = read(JSON.stringify(realLevels()));
    expect([levels.length, said]).toEqual([399, { errors: [], warnings: [] }]);
    expect(read(`Start,Goals,Moves,Entry,Exit,Keys\n${rows.join("\n")}`)).toMatchObject({
      levels: levels.map(({ storeIsFree: _, ...level }) => level),
      errors: [],
      warnings: [],
    });
  });
});

it("a label gives a level its number, and a list does not", () => {
  const levels = [...levelsIn("Level 2: 0 3 8 +2\nLevel #3 0 3 8 +2\n4. 0 3 8 +2")];
  expect(levels.map(({ level }) => level)).toEqual([2, 3, undefined]);
});

it.each([
  [withColumns("Wormhole", "5 to 1"), /^row 2: "Wormhole" was ignored/],
  [withColumns("Free Store", "yes"), /"Free Store" was ignored/],
  [withColumns("Steps", "+2 +3 +3"), /"Steps" was ignored/],
  [withColumns("Result", "9"), /"Result" was ignored/],
  [withColumns("Notes", "x4"), /"Notes" was ignored/],
  [withColumns("Notes", "this one has a portal from place 5 down to 1"), /"Notes" was ignored/],
  [json({ warp: [5, 1] }), /"warp" was ignored/],
  [json({ target: 9 }), /"target" was ignored/],
  ["Goal: 8\nMoves: 3\nStart: 0\nKeys: +2\nWarp: 5 1", /"Warp" was ignored/],
  ["Goal: 8\nMoves: 3\nStart: 0\nKeys: +2\n0 3 12 +4", /^line 5: "0 3 12 \+4" was skipped/],
  ["Start,Goal,,Moves,Keys\n0,8,9,3,+2", /column 3 was ignored/],
  [`${ROW}\n${HEAD}\n${ROW}`, /^row 1: "0,8,3,\+2 \+3" was skipped/],
  [`${HEAD}\n# ${ROW}\n${ROW}`, /^row 2: .* was skipped/],
  ["from 0 to 8 with +2\n0 3 8 +2", /^line 1: .* was skipped/],
  ["#2 0 3 8 +2\n0 3 8 +2", /^line 1: .* was skipped/],
])("%j is read with a warning", (text, warning) => {
  expect(read(text)).toEqual({ levels: expect.any(Array), errors: [], warnings: [expect.stringMatching(warning)] });
});

const FIELDS = "Start: 0\nGoal: 8\nMoves: 3";

it.each([
  ["Start,Goal,Moves,Key 1,Key 2\n0,8,3,2,x3", ["buttons.0 2|+2"]],
  [`${HEAD}\n0,2,2,1\n0,8,3,"+2, +3"\n0,8,3,'+2`, ["buttons.0 1|+1", "", ""]],
  [`${HEAD}\n0,8,3,+/-,[+]1,Digit+2,4,00`, ["buttons.3 4|+4"]],
  ["0\t3\t8\tx3\t2", ["buttons.1 2|+2"]],
  [`${HEAD}\n0,"2,5",3,+2`, ["goals 2 5|2.5"]],
  [withColumns("Wormhole", "5 to 1"), ["portal |5 1"]],
  [withColumns("Notes", "x4"), ["buttons |x4"]],
  [`${FIELDS}\nKeys:\n- 2\n- 3`, ["buttons.0 2|-2,buttons.1 3|-3"]],
  [`${FIELDS}\nKeys: +2\nPortal: 5 1\n${FIELDS}\nKeys: +2`, ["portal 5 1|", "portal |5 1"]],
  [`${FIELDS}\nKeys: Store\nStored: 5\n${FIELDS}\nKeys: Store`, ["stored 5|", "stored |5"]],
  [`${FIELDS}\nKeys: +2\nPortal: 5 1\n${FIELDS}\nKeys: +2\nPortal: 4 1`, ["", ""]],
  [`Level: 1\n${FIELDS}\nKeys: +2\nPortal: 5 1\nLevel: 2\n${FIELDS}\nKeys: +2`, ["", ""]],
])("in %j, the levels have the doubts %j, which a program gets as warnings", (text, expected) => {
  const { levels, errors } = read(text);
  const doubts = levels.map(({ doubts = [] }) =>
    doubts.map(({ field, read, other }) => `${field} ${read}|${other}`).join(),
  );
  expect([doubts, errors]).toEqual([expected, []]);
  const warnings = [];
  expect(parseLevels(text, (warning) => warnings.push(warning)).some((level) => "doubts" in level)).toBe(false);
  expect(warnings.length > 0).toBe(expected.some(Boolean));
});

it.each([
  [`${FIELDS}\nKeys:\n* 2\n* <<\n* +1`, "2 << +1"],
  [`${FIELDS}\nKeys:\n- 2\n+ 3\n* 4`, "-2 +3 x4"],
  [`${FIELDS}\nKeys:\n+ 2\n+ 3`, "+2 +3"],
  [`${FIELDS}\nKeys:\n1. 2\n2. +3`, "2 +3"],
  ["| **Start** | **Goal** | **Moves** | **Keys** |\n|-|-|-|-|\n| `0` | 8 | 3 | `+2`, `5` `**2` |", "+2 5 x^2"],
  ["11 2 44 '1➜2, 3 ➡️ 4 5-->6 ✕2'", "1=>2 3=>4 5=>6 x2"],
  ["4 1 -12 'x(-3), / (-2) *(4)'", "x-3 /-2 x4"],
  ["1 2 15 '5 Store +2'", "5 Store +2"],
])("the keys of %j are %s", (text, keys) => {
  const { levels, ...said } = read(text);
  expect([levels[0]?.buttons.join(" "), levels[0]?.doubts, said]).toEqual([
    keys,
    undefined,
    { errors: [], warnings: [] },
  ]);
});

it.each([
  ["Russian", "d1f2e0f0f23bd6e5ebfc3bd5eee4fb3bcaedeeefeae8", ";"],
  ["Chinese", "b3f5cabcd6b52cc4bfb1ea2cb2bdcafd2cb0b4bcfc", ","],
])("Excel's plain CSV from %s Windows is told to be saved as UTF-8", (_, header, separator) => {
  const bytes = Buffer.concat([Buffer.from(header, "hex"), Buffer.from(`\r\n${ROW.replaceAll(",", separator)}`)]);
  expect(read(decodeText(bytes)).errors).toEqual([expect.stringContaining("CSV UTF-8")]);
});

it.each([
  [`${HEAD}\n${ROW},5 1`, /"5 1" has no heading/],
  ["0 3 1 200 +10", /1 200 could be one number/],
  ["2 5 3 8 +2\n9 1 4 12 +4", /first number may be the level's number/],
  ["2 0 3 8 +2", /first number may be the level's number/],
  ["# start goal moves keys\n0 8 3 +2", /^line 2: .* names another order/],
  ["start, goal, moves and keys\n0 8 3 +2", /names another order/],
  ["1 2 15 'Store 5 +2'", /"Store 5" could be one key or two/],
  ["1 2 15 +2 store 5", /could be one key or two/],
  [`1 2 15 +2 store ${"1".repeat(90)}`, /at most six digits/],
  ["0 3 8 +2\0", /neither text nor a picture/],
  ...["1 000", "1 200", "1,5 2,5", "200,00", "1\u00a0200", "1.200,00", "1.200 8"].map((goal) => [
    `Start;Goal;Moves;Keys\n0;${goal};3;+2`,
    /can be read in two ways/,
  ]),
  ["Start;Goal;Moves;Keys\n1.200;12;2;<<", /"1.200" can be read in two ways/],
  ["Start;Goal;Moves;Keys\n1 200;12;2;<<", /use no comma or space/],
  [`${HEAD}\n0,1,000,3,+2`, /"000" can be read in two ways/],
  [`${HEAD}\n0E+00,3.51E+03,3E+00,+2`, /row 2: .* must be a number, not ".*E\+0\d"/],
  [HEAD, /there is no level in it/],
  ["My levels\nmoves;goal;start;key 1;key 2", /there is no level in it/],
  [`${withColumns("Remarks", "")}\n,,,,0 3 8 x2`, /row 3: the level has no keys/],
  ["1.200 2 12 <<", /"1.200" can be read in two ways/],
  [json({ stored: "-1.200" }), /"-1.200" can be read in two ways/],
  ["Start,Moves,Keys,Result\n0,3,+2,solved", /"SOLVED" stands where a goal does/],
  [withColumns("Goal (reached)", "yes"), /"YES" stands where a goal does/],
  [withColumns("Exit", "1"), /entry is missing/],
  [withColumns("Portal,Entry,Exit", "5 1,4,1"), /portal is given twice/],
  [`${HEAD}\n####,8,3,+2\n${ROW}`, /row 2: the start must be a number/],
  [`${HEAD},Notes\n${ROW},"so" hard\n${ROW},"easy"`, /a quote is never closed/],
  ["Goal: 8\nMoves: 3\nKeys: +2", /line 1: the start is missing/],
  [JSON.stringify({ levels: { 2: EIGHT, 3: { start: 0, goal: 1 } } }), /entry 2: found the fields/],
])("%j is refused with its cause", (text, error) => {
  expect(read(text).errors).toEqual([expect.stringMatching(error)]);
});

it("a warning is given once, and only the first few of its kind", () => {
  const rows = Array.from({ length: 50 }, (_, at) => `0,8,3,+2,7\n# 0,${at},3,+2`);
  const { warnings } = read(`${HEAD},Bonus\n${rows.join("\n")}`);
  expect(warnings.filter((warning) => warning.includes("Bonus"))).toHaveLength(1);
  expect([warnings.length, warnings.at(-1)]).toEqual([12, expect.stringContaining("more of this kind")]);
});

it.skipIf(!hasShared).each(sharedJson("levels/misread/expected.json"))(
  "$file must: $must",
  ({ file, must, levels }) => {
    const found = read(decodeText(readFileSync(sharedPath(`levels/misread/${file}`))));
    if (must === "message")
      expect(found.levels.map(({ doubts }) => doubts[0].cause)).toEqual(new Array(3).fill("lostPlus"));
    else if (must === "read" || found.errors.length === 0) expect(found).toMatchObject({ levels, errors: [] });
    else expect(found.errors).toEqual(levels.map(() => expect.stringContaining("can be read in two ways")));
  },
);
