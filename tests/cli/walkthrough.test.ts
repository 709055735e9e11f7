import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { draw } from "../../scripts/drawing/draw.ts";
import { calcsnap } from "../support/cli.ts";
import { LEVEL_199 } from "../support/levels.ts";
import * as reference from "../support/reference.ts";
import { folderWith } from "../support/scratch.ts";
import { hasShared, realLevels } from "../support/shared.ts";

const HOSTILE = "<b>[x](y)*_`\u001b";

it("takes a folder's pictures in the order of their numbers, and keeps their names as text", async () => {
  const cwd = folderWith({});
  mkdirSync(join(cwd, "shots"));
  const files = {
    "10.png": draw(LEVEL_199),
    "9.PNG": draw(LEVEL_199),
    [`${HOSTILE}.png`]: draw(LEVEL_199, { screen: "won" }),
    "notes.txt": "x",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, "shots", name), await content);
  expect(
    calcsnap("read shots --json", { cwd })
      .rows()
      .map(({ file }) => file),
  ).toEqual([`shots/${HOSTILE}.png`, "shots/9.PNG", "shots/10.png"]);
  for (const format of ["markdown", "html"]) {
    const { stdout, status } = calcsnap(`solve shots --format ${format}`, { cwd });
    expect([status, stdout.match(/<details>/g).length]).toEqual([1, 2]);
    expect(stdout).toContain("already won");
    expect(stdout).not.toContain("<b>[");
    expect(stdout).not.toContain("\u001b");
    if (format === "markdown") expect(stdout).not.toMatch(/\[x\]|\*_/);
  }
});

it.each([
  [
    "markdown",
    "1. `Mirror` → 672\n    - Mirror turns 255 into 255552.\n    - In 255552, the second 5 falls",
    "`+1` → 673\n\n",
  ],
  [
    "html",
    "<b>672</b><small>Mirror turns 255 into 255552.</small><small>In 255552, the second 5 falls",
    "<b>673</b></li>",
  ],
])("a walkthrough in %s shows the working, except of a plain sum", (format, explained, plain) => {
  const { stdout } = calcsnap(`solve - --format ${format}`, { input: "255 2 673 'Mirror, +1' -p 4 2" });
  expect(stdout).toContain(explained);
  expect(stdout).toContain(plain);
});

it.skipIf(!hasShared)("every answer in a walkthrough of the real levels wins", () => {
  const levels = realLevels();
  const chapters = calcsnap("solve - --format markdown", { input: JSON.stringify(levels) })
    .stdout.split("\n## ")
    .slice(1);
  expect(chapters).toHaveLength(levels.length);
  for (const [index, level] of levels.entries()) {
    const ends = chapters[index]
      .split("<details>")
      .slice(1)
      .map((answer) => {
        let state = reference.startOf(level);
        for (const [, shown, how] of answer.matchAll(/^\d+\. `(.*)` (.*)→/gm)) {
          const button = level.buttons.find((key) => reference.shownLabel(key, state.raise) === shown);
          const place = /at the end/.test(how)
            ? 1
            : Number(/digit (\d)/.exec(how)?.[1] ?? 1) + (/before/.test(how) ? 1 : 0);
          if (shown !== "ABC") state = reference.press(level, state, { button, place, hold: /hold/.test(how) }, false);
        }
        return state.display;
      });
    expect(ends).toEqual(level.goals.map(reference.displayFor));
  }
});
