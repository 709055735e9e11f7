import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { checkDraft, draftOf, emptyDraft, withButtons, withText } from "../../src/calculator/draft.ts";
import { checkLevel } from "../../src/calculator/notation/check-level.ts";
import { parseKeypad, splitKeys } from "../../src/calculator/notation/fields.ts";
import { levelsIn, parseLevels } from "../../src/calculator/notation/level-file.ts";
import { makeLinkQuery, parseLinkQuery } from "../../src/calculator/notation/link.ts";
import { decodeText } from "../../src/input/decode.ts";
import { anyLevel, LEVEL_199, SEED } from "../support/levels.ts";

describe("keys", () => {
  it.each([
    ["x2", "X2, *2, ×2, x 2, ｘ２"],
    ["x-3", "*-3, x−3"],
    ["/2", "÷2"],
    ["/-3", "/-3"],
    ["-3", "−3, - 3, –3"],
    ["<<", "b, back, BackSpace"],
    ["1=>2", "1->2, 1→2, 1 => 2"],
    ["x^2", "x**2, **2, ^2, x², ²"],
    ["x^3", "x³, ³"],
    ["+/-", "-/+, +-, -+, ±, ∓"],
    ["Reverse", "r, re, REV"],
    ["SUM", "s, sum"],
    ["<Shift", "<, Shift<, < shift"],
    ["Shift>", ">, Shift >"],
    ["Mirror", "m, mi, mir"],
    ["[+]1", "[+] 1"],
    ["Digit-2", "digit − 2"],
  ])("%s is also spelled %s", (label, spellings) => {
    expect(new Set(parseKeypad(splitKeys(spellings)).buttons)).toEqual(new Set([label]));
  });

  it("come one to a line, and RCL 12 is a Store that remembers 12", () => {
    expect(parseKeypad(splitKeys("+1\r\n\r\nrcl 12\n"))).toEqual({ buttons: ["+1", "Store"], stored: 12 });
  });

  it.each([
    ["Revrse", 'Did you mean "Reverse"?'],
    ["inv1O", 'Did you mean "Inv10"?'],
    ["12=3", 'Did you mean "12=>3"?'],
    ["+1234567", "at most six digits"],
    ["x1.5", "whole number"],
    ["31=>", "A number is missing"],
    ["+2 +3", "Put a comma"],
    ["\u001b[2J", "\\u001b"],
  ])("refuses %j with advice", (spelling, advice) => {
    expect(() => parseKeypad([spelling])).toComplain(advice);
  });
});

describe("level files", () => {
  const { level: _, ...level } = LEVEL_199;
  const line = "3002 6 3507 '7, 3=>5, Inv10, Shift >' -p 5 1";
  const json = JSON.stringify(level);
  const utf16 = (text) => Buffer.from(text, "utf16le");

  it.each([
    ["lines", `${line}\n${line}`],
    ["a JSON array", `[${json},${json}]`],
    ["indented JSON", JSON.stringify([level, { ...level, note: "a “b” # }" }], null, 2)],
    ["JSON lines", `${json}\n${json}\n`],
    ["a byte order mark and CRLF", `\ufeff${json}\r\n\r\n${json}\r\n`],
    ["UTF-16", utf16(`\ufeff${line}\r\n${line}`)],
    ["big-endian UTF-16 with no mark", utf16(`${line}\n${line}`).swap16()],
    ["Windows-1252 quotes", Buffer.from(`${line}\n${line}`.replaceAll("'", "\x92"), "latin1")],
    ["a title, comments and tabs", `Bob's levels 1 to 2\n# first\n${line.replace(" ", "\t")} # easy\n\n${line}`],
    ["a title over JSON", `My levels\n[\n${json}, # one\n${json},\n]`],
    ["curly quotes and wide digits", `${line.replaceAll("'", "“").replace("6", "６")}\n${line.replace("-p", "−p")}`],
    ["a code fence", ["```json", json, json, "```"].join("\n")],
    ["curly JSON", `${json.replaceAll('"', "”")}\n${json}`],
  ])("reads %s", (_name, content) => {
    expect(parseLevels(decodeText(Buffer.from(content)))).toEqual([level, level]);
  });

  it.each(
    [
      ["", "no level"],
      ["[]", "no level"],
      [`${line}\n0 3 8 '+2, Mirorr'`, 'line 2: "Mirorr" is not a key. Did you mean "Mirror"?'],
      [`O 3 8 '+2'\n${line}`, 'line 1: the start must be a number, not "O"'],
      [`3 8 +2\n${line}`, "line 1:"],
      ["0 3 8 'RCL 1, RCL 2'", "not both 1 and 2"],
      ["0 100 8 '+2'", "limit of 99 moves"],
      [`0 3 8 '${"+1,".repeat(17)}'`, "limit of 16 keys"],
      ["0 3 8 '+2' -p 1 3", "must be left of its exit"],
      ["0 3 8 '+2' -p 3", "exit is missing"],
      ["1,000 3 8 '+2'", "no comma"],
      ["1234567 3 8 '+2'", "does not fit"],
      ["0 3 8 '+2", "never closed"],
      [`[\n${json},\n{"start": 1, "moves": 2, "buttons": [3]}]`, "line 3: a key must be text"],
      [`[${json},\n${json.slice(0, 30)}`, "line 2: this level is cut off"],
      [`[${json},`, "a ] is missing"],
      ["{start: 1}", "not valid JSON"],
      ["x".repeat(11 * 2 ** 20), "limit of 10 MB"],
    ].map(([text, message]) => ({ text, message })),
  )("refuses with $message", ({ text, message }) => {
    expect(() => parseLevels(text)).toComplain(message);
  });

  it.each([
    ["an .xlsx", zipSync({ "xl/workbook.xml": new Uint8Array(9) }), "Save the sheet as CSV"],
    ["an .xls", Buffer.from("d0cf11e0a1b11ae10000", "hex"), "Save the sheet as CSV"],
    ["an empty file", new Uint8Array(), "Save or download it again"],
  ])("%s is told what to do", (_name, bytes, advice) => {
    expect(() => decodeText(bytes)).toComplain(advice);
  });

  it.each(["0 3 8 ×2", "0 3 8 'x², ÷3'", "0\u00a03 8 +2", "Start;Ziel;Züge\n0;8;3"])(
    "%s comes out the same from every encoding",
    (text) => {
      const wide = [text, `\ufeff${text}`].flatMap((marked) => [
        Buffer.from(marked),
        utf16(marked),
        utf16(marked).swap16(),
      ]);
      for (const bytes of [...wide, Buffer.from(text, "latin1")]) expect(decodeText(bytes)).toBe(text);
    },
  );

  it.each(["utf8", "latin1"])("one sign at the end of a long file in %s is read", (encoding) => {
    expect(decodeText(Buffer.from(`${line}\n`.repeat(20_000).concat("0 3 8 ×2"), encoding)).slice(-3)).toBe(" ×2");
  });

  it("a caller can raise the limit of a text's size", () => {
    const bytes = Buffer.alloc(11 * 2 ** 20, "a");
    expect(() => decodeText(bytes)).toComplain("limit of 10 MB");
    expect(decodeText(bytes, 11).length).toBe(bytes.length);
  });

  it("goes on after a bad level", () => {
    const entries = [...levelsIn(`${json.slice(0, 20)}\n${json}`)];
    expect(entries).toEqual([expect.any(Error), level]);
  });
});

describe("drafts and links", () => {
  it("a level survives the trip through a draft and a link", () => {
    fc.assert(
      fc.property(anyLevel, (random) => {
        const storeIsFree = random.buttons.includes("Store") ? random.storeIsFree : undefined;
        const level = checkLevel({ ...random, storeIsFree, goals: [-4, "MATH"] });
        expect(checkDraft(parseLinkQuery(makeLinkQuery(draftOf(level)))).level).toEqual(level);
      }),
      { seed: SEED, numRuns: 300 },
    );
  });

  it("a released link keeps opening, with each key in its cell", () => {
    const draft = parseLinkQuery("start=0&goals=8&moves=3&keys=,+2,,,,%2B3,,,Store&portal=3,1&stored=4&free=1&level=2");
    expect(draft).toEqual({
      level: 2,
      start: "0",
      goals: ["8"],
      moves: "3",
      cells: ["", "+2", "", "", "", "+3", "", "", "Store"],
      portal: { entry: 3, exit: 1 },
      stored: "4",
      storeIsFree: true,
    });
  });

  it("commas after a link's last key add no row to the keypad", () => {
    expect(parseLinkQuery(`start=0&goals=8&moves=3&keys=x2${",".repeat(20)}`).cells).toHaveLength(9);
  });

  it.each([
    ["-6 /3 SUM x2", ",-6,,,/3,,,x2,SUM"],
    ["SUM +1 -6", ",-6,,,+1,,,,SUM"],
    ["1 2 3", ",1,,,2,,,,3"],
    ["1 2", ",1,,,2,,,,"],
  ])("typing the keys %s leaves the others in their cells", (keys, cells) => {
    const draft = { ...emptyDraft(), cells: ",-6,,,/3,,,,SUM".split(",") };
    expect(withButtons(draft, keys.split(" ")).cells.join()).toBe(cells);
  });

  it("a broken link names its fault", () => {
    expect(() => parseLinkQuery("start=0&goals=8&keys=x2")).toComplain(
      "This link is broken: the number of moves is missing",
    );
  });

  it("a draft names every field that is wrong", () => {
    const { problems } = checkDraft(withText(withText(emptyDraft(), "cells.4", "x"), "portal", "1 3"));
    expect(problems.map(({ field }) => field)).toEqual(["start", "moves", "cells.4", "portal"]);
  });
});
