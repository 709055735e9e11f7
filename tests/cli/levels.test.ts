import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { overlay } from "../pictures/degrade.ts";
import { calcsnap } from "../support/cli.ts";
import { EVERY_NUMBER, LEVEL_199 } from "../support/levels.ts";
import { replay } from "../support/reference.ts";
import { folderWith } from "../support/scratch.ts";
import { hasShared, sharedJson, sharedPath } from "../support/shared.ts";

const json = (level) => ({ input: JSON.stringify(level) });
const ENDLESS = { start: 1, goals: [0.5], moves: 99, buttons: ["Store", "[+]1", "+7", "x3", "Reverse"] };

describe("solve", () => {
  it("names the key that clears the game when a picture has no solution", async () => {
    const { status, stdout } = calcsnap("solve -", { input: Buffer.from(await draw({ ...LEVEL_199, moves: 1 })) });
    expect([status, stdout]).toEqual([1, expect.stringContaining("Press CLR and take another picture")]);
  });

  it("prints the presses for people", () => {
    expect(calcsnap("solve -", { input: "0 3 8 '+2, +3'" })).toMatchObject({
      status: 0,
      stderr: "",
      stdout: "0 to 8 in 3 moves; keys +2 +3\nSolved in 3 moves\n  1. +2  → 2\n  2. +3  → 5\n  3. +3  → 8\n",
    });
  });

  it("prints exactly the public fields as JSON", () => {
    const levels = [
      { level: 7, start: 1, goals: [11], moves: 2, buttons: ["Store"] },
      { start: 173, goals: ["MATH", 5], moves: 2, buttons: ["Insert5", "ABC"] },
    ];
    const run = calcsnap("solve - --json", json(levels));
    const solved = { status: "solved", moves: 2, disputed: [] };
    const holdAndTap = [
      { button: "Store", display: 1, hold: true },
      { button: "Store", display: 11 },
    ];
    const spell = [
      { button: "Insert5", display: 5173, place: 4 },
      { button: "ABC", display: "MATH" },
    ];
    expect(run.rows()).toEqual([
      { level: 7, solutions: [{ goal: 11, ...solved, steps: holdAndTap, storeIsFree: false }] },
      {
        level: null,
        solutions: [
          { goal: "MATH", ...solved, steps: spell },
          { goal: 5, status: "none", moves: null, steps: [], disputed: [] },
        ],
      },
    ]);
    expect(run.status).toBe(1);
  });

  it.skipIf(!hasShared).each(["calculator1", "calculator1-free-store", "calculator2"])(
    "gives the shortest of %s",
    (name) => {
      const run = calcsnap(["solve", "--json", sharedPath(`levels/${name}.json`)]);
      const found = run.rows().map(({ solutions }) => solutions.map(({ moves }) => moves));
      expect(found).toEqual(sharedJson(`levels/${name}.json`).map(({ shortest }) => shortest));
      expect(run.status).toBe(0);
    },
  );

  it("solves a picture, and says which has no level", async () => {
    const cwd = folderWith({ "level.txt": await draw(LEVEL_199), "won.png": await draw(LEVEL_199, { screen: "won" }) });
    const run = calcsnap("solve level.txt won.png --json", { cwd });
    const [level, won] = run.rows();
    expect(level).toMatchObject({ level: 199, file: "level.txt", doubtful: [] });
    expect(replay(LEVEL_199, 3507, level.solutions[0].steps).moves).toBe(6);
    expect(won).toMatchObject({ file: "won.png", kind: "won", solutions: [] });
    expect(run.status).toBe(1);
  });

  it("counts past 2^53 with --all, and lists up to --limit", () => {
    const level = { start: 0, goals: [1], moves: 99, buttons: ["+1", "-1"] };
    const [{ count, all }] = calcsnap("solve - --all --limit 3 --json", json(level)).rows()[0].solutions;
    // The walks that first reach 1 after 2n + 1 steps are the Catalan numbers.
    let [total, catalan] = [0n, 1n];
    for (let n = 0n; n < 50n; n++) [total, catalan] = [total + catalan, (catalan * (4n * n + 2n)) / (n + 2n)];
    expect(count).toBe(String(total));
    expect(all.map(({ moves }) => moves)).toEqual([1, 3, 5]);
  });

  it("helps when there is no solution, and tells that from giving up", () => {
    expect(calcsnap("solve -", { input: "0 2 12 '+2, +3'" })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/No solution in 2 moves\nIt can be done in 4 moves.\nClosest within the limit: 6 /),
    });
    const run = calcsnap("solve - --json", json(ENDLESS));
    expect([run.status, run.rows()[0].solutions[0].status]).toEqual([3, "gave-up"]);
  });

  it("goes on past a bad input, and the highest status wins", () => {
    const cwd = folderWith({ levels: "0 1 1 '+1'\n0 1 1 'Mirorr'\n0 1 5 '+1'" });
    const run = calcsnap("solve missing levels --json", { cwd });
    expect(run.rows().map(({ error, solutions }) => error ?? solutions[0].status)).toEqual([
      "there is no such file or folder",
      "solved",
      'line 2: "Mirorr" is not a key. Did you mean "Mirror"?',
      "none",
    ]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("calcsnap: levels: line 2:") });
  });

  it("warns of a file on standard error and in its levels' JSON, and leaves the status alone", () => {
    const input = "Start,Goal,Moves,Key 1\n0,2,1,2\n0,22,2,2";
    for (const command of ["solve", "explore"]) {
      const run = calcsnap(`${command} - --json`, { input });
      expect(run.rows().map(({ warnings }) => warnings)).toEqual(
        new Array(2).fill([expect.stringContaining("saves +2 as 2")]),
      );
      expect([run.status, run.stderr]).toEqual([0, expect.stringMatching(/^calcsnap: standard input: warning: .*\n$/)]);
    }
  });

  it("takes a folder's pictures and level files together, and names what it skips", async () => {
    const picture = await sharp(await draw(LEVEL_199))
      .jpeg()
      .toBuffer();
    const cwd = folderWith({ "a.jfif": picture, "b.txt": "Level 7: 0 1 1 +1", "notes.txt": "Hard!", "c.xlsx": "PK" });
    const run = calcsnap("solve . --json", { cwd });
    expect([run.status, run.rows().map(({ level }) => level)]).toEqual([0, [199, 7]]);
    expect(run.stderr).toContain('skipped "c.xlsx", "notes.txt"');
  });

  it("writes to --output, but never over an input", () => {
    const cwd = folderWith({ levels: "0 1 1 '+1'" });
    expect(calcsnap("solve levels --output answers", { cwd })).toMatchObject({ status: 0, stdout: "" });
    expect(readFileSync(join(cwd, "answers"), "utf8")).toContain("Solved in 1 move");
    expect(calcsnap("solve levels --output ./levels", { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, "levels"), "utf8")).toBe("0 1 1 '+1'");
  });

  it("keeps control characters away from the terminal", () => {
    const { stdout, stderr } = calcsnap(["solve", "-", "\x1b[2Jfile"], { input: "0 1 1 '\x1b]0;title\x07'" });
    expect(stderr).toContain("\\u001b[2Jfile");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});

describe("read", () => {
  it("gives each doubt its reason", async () => {
    const input = await overlay(
      await draw({ ...LEVEL_199, portal: undefined }),
      '<path d="M.2 .28h.1" stroke="#ff3b30" stroke-width=".008"/>',
    );
    expect(calcsnap("read - --json", { input }).rows()[0]).toMatchObject({
      doubtful: ["start", "portal"],
      reasons: { start: "drawn on", portal: "drawn on" },
    });
    expect(calcsnap("solve -", { input }).stdout).toContain("Doubtful (drawn on): check the start");
  });

  it("dumps what each stage saw, also of a picture with no level", async () => {
    const other = await sharp({ create: { width: 90, height: 90, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const cwd = folderWith({ "level.png": await draw(LEVEL_199), "other.png": other });
    calcsnap("read level.png other.png --dump out", { cwd });
    const filesIn = (folder) => readdirSync(join(cwd, "out", folder));
    expect(filesIn("1-level")).toEqual(
      expect.arrayContaining(["outline.png", "straightened.png", "start.png", "cells.1.png"]),
    );
    expect(filesIn("2-other")).toEqual(["outline.png", "readings.json"]);
    const { texts, reading } = JSON.parse(readFileSync(join(cwd, "out/1-level/readings.json"), "utf8"));
    expect([texts["goals.0"][0].text, reading.draft.start]).toEqual(["3507", "3002"]);
    expect(calcsnap("read level.png --dump other.png", { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in the way"),
    });
  });

  it("takes standard input, and prints a line that is a level file", async () => {
    const { stdout, status } = calcsnap("read - --json", { input: await draw(LEVEL_199) });
    expect(status).toBe(0);
    expect(calcsnap("solve -", { input: stdout }).stdout).toContain("Solved in 6 moves");
  });
});

describe("explore", () => {
  it("counts and lists numbers, with no goal", () => {
    const level = { start: 3, moves: 2, buttons: ["+1", "/2"] };
    expect(calcsnap("explore - --list --json", json(level)).rows()).toEqual([
      { level: null, reachable: 4, byMoves: [1, 1, 2], gaveUp: false, numbers: [[3], [4], [2, 5]] },
    ]);
    expect(calcsnap("explore - --disputed --json", json(level)).rows()[0].byMoves).toEqual([1, 2, 4]);
    expect(calcsnap("explore -", json({ ...EVERY_NUMBER, moves: 8 })).stdout).toContain("3,089 numbers within 8 moves");
  });

  it.skipIf(spawnSync("dot", ["-V"]).error)("prints a graph that Graphviz draws", () => {
    const { stdout } = calcsnap("explore - --dot --limit 20", json(LEVEL_199));
    expect(spawnSync("dot", ["-Tplain"], { input: stdout, encoding: "utf8" })).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("node 3507"),
    });
  });
});

it("explore --dot gives Graphviz nothing but DOT", async () => {
  const run = calcsnap("explore - --dot", { input: await draw(LEVEL_199, { screen: "won" }) });
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("already won") });
});
