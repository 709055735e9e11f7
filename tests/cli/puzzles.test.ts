import { describe, expect, it } from "vitest";
import { calendarData } from "../../src/advent/calendar-file.ts";
import { blankCalendar, withIcon } from "../../src/advent/edits.ts";
import { EXIT_2020 } from "../../src/advent/exit-2020.ts";
import { calcsnap } from "../support/cli.ts";

describe("24", () => {
  it.each([
    ["solve 3 3 8 8", 0, { solutions: ["8 / (3 - 8 / 3)"] }],
    ["solve 1 1 1 1", 1, { solutions: [], nearest: { value: "4", solution: "1 + 1 + 1 + 1" } }],
    ["solve 100 10 4 --target 110 --countdown", 0, { solutions: ["100 + 10"] }],
    ["solve 3 4 --target 13 --countdown", 1, { solutions: [], nearest: { value: "12", solution: "4 * 3" } }],
    [
      "check 3*4 3 4 --target 13 --countdown",
      0,
      { outcome: "correct", value: "12", rpn: "3 4 *", nearest: { value: "12", solution: "4 * 3" } },
    ],
    ["check 8/(3-8/3)=24 3、3、8、8", 0, { outcome: "correct", value: "24", rpn: "8 3 8 3 / - /" }],
    ["solve 2 5 --target -3", 0, { solutions: ["2 - 5"] }],
    ["check ((8/(3-8/3))) 3 3 8 8", 0, { outcome: "correct", value: "24", rpn: "8 3 8 3 / - /" }],
    ["check 1/2+3+4 1 2 3 4", 1, { outcome: "wrong", value: "15/2", rpn: "1 2 / 3 + 4 +" }],
    ["check 4*6 4 3 4 6", 1, { outcome: "invalid", reason: "3 and 4 are not used", position: 4 }],
    [
      "check -1+2+3+4 1 2 3 4",
      1,
      { outcome: "invalid", reason: "a minus in front of a number is not allowed", position: 1 },
    ],
  ])("%s", (args, status, row) => {
    const run = calcsnap(`24 ${args} --json`);
    expect([run.status, run.rows()]).toEqual([status, [row]]);
  });

  it("play repeats a deal, hints, judges answers, and shows the solutions on giving up", () => {
    const lost = calcsnap("24 play --seed 5", { input: "hint\nhint\n(\ngive up\n" });
    expect(lost).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/It can end with.*Start with.*Invalid at position 1.*solutions?:/s),
    });
    const won = calcsnap("24 play --seed 5", { input: `${lost.stdout.trimEnd().split("\n").at(-1)}\n` });
    expect(won).toMatchObject({ status: 0, stdout: expect.stringContaining("Correct") });
  });
});

describe("advent", () => {
  it.each(["--day", "-day"])("%s 13 prints the first 13 days and nothing else", (flag) => {
    expect(calcsnap(`advent ${flag} 13`)).toMatchObject({
      status: 0,
      stdout: "12 ??  9  4  5 ??\n?? 10 ?? ??  7 ??\n13  8 ??  3  6 ??\n11  2  1 ?? ?? ??\n",
    });
  });

  it("starts at day 1, and invents no code", () => {
    const [{ grid, ...rest }] = calcsnap("advent --code --json").rows();
    expect(grid.flat().filter((day) => day !== null)).toEqual([1]);
    expect(rest).toEqual({ status: "unique", suspects: [], code: null });
  });

  const own = (data) => calcsnap("advent --calendar - --code", { input: JSON.stringify(data) });

  it("gives a code from a calendar that has digits", () => {
    const data = calendarData(EXIT_2020);
    for (const stripe of data.stripes) {
      stripe.digitForIcon = Object.fromEntries(Object.keys(stripe.arrowForIcon).map((icon, digit) => [icon, digit]));
    }
    // Day 2 has moon, diamond, diamond.
    expect(own(data).stdout).toContain("The code of day 1 is 511.");
  });

  it("names the suspect of a slip", () => {
    const input = JSON.stringify(calendarData(withIcon(EXIT_2020, 10, 0, "triangle")));
    expect(calcsnap("advent --calendar - --json", { input }).rows()[0].suspects).toContainEqual({
      row: 1,
      column: 4,
      stripe: 0,
    });
  });

  it("holds back the doors that rest on an unknown icon, and names the suspects", () => {
    const input = JSON.stringify(calendarData(withIcon(withIcon(EXIT_2020, 15, 2, "diamond"), 22, 0, null)));
    const [{ grid, status, suspects }] = calcsnap("advent --calendar - --day 3 --json", { input }).rows();
    expect([status, grid.flat().includes(3)]).toEqual(["several", false]);
    expect(suspects).toContainEqual({ row: 2, column: 3, stripe: 2 });
  });

  it("says when a calendar gets stuck, and when it gives up", () => {
    expect(own(calendarData({ ...EXIT_2020, start: 0 }))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Day 1 may be on another door/),
    });
    expect(own(calendarData(blankCalendar("Mine", 0)))).toMatchObject({
      status: 3,
      stdout: expect.stringContaining("Too many icons"),
    });
  });
});
