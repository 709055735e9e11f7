import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { outcomeOf } from "../pictures/judge.ts";
import { LEVEL_199 } from "../support/levels.ts";
import { GATE_SETS } from "./gate-sets.ts";
import { areSamePictures, changesFrom, lossesFrom, recordOf } from "./record.ts";

const record = (outcomes, more = {}) =>
  recordOf(
    outcomes.split(" ").map((outcome, at) => ({ name: `p${at}`, outcome, fields: [], fingerprint: "a", ...more })),
  );

it.each([
  [{}, "exact", []],
  [{ level: null }, "exact", []],
  [{ doubtful: ["moves"] }, "marked", ["moves"]],
  [{ start: 1, doubtful: ["start"] }, "asked", ["start"]],
  [{ start: 1, doubtful: ["moves"] }, "silent", ["start"]],
  [{ level: 19 }, "silent", ["level"]],
  [{ buttons: LEVEL_199.buttons.slice(1) }, "silent", ["buttons"]],
  [{ kind: "not-game" }, "refused", []],
  [{ kind: "won" }, "silent", ["kind"]],
])("a reading that differs by %j is %s", (difference, outcome, fields) => {
  const expected = { ...LEVEL_199, kind: "level" };
  expect(outcomeOf({ ...expected, doubtful: [], ...difference }, expected)).toEqual({ outcome, fields });
});

describe("the gate", () => {
  it.each([
    ["exact marked", "exact asked", ["fewer are exact"]],
    ["exact exact", "exact marked", ["fewer are exact and unmarked"]],
    ["exact asked", "exact silent", ["more are silently wrong"]],
    ["marked asked", "exact silent", ["more are silently wrong"]],
    ["exact asked", "exact marked", []],
    ["exact marked", "marked exact", []],
    ["silent", "refused", []],
  ])("from %s to %s finds %j", (before, now, losses) => {
    expect(lossesFrom(record(before), record(now))).toEqual(losses);
  });

  it("notices one more silent error among 500 pictures", () => {
    const others = "exact ".repeat(499);
    expect(lossesFrom(record(`${others}asked`), record(`${others}silent`))).toEqual(["more are silently wrong"]);
  });

  it("notices a must that is no longer met", () => {
    const [before, now] = [record("exact"), record("exact", { missesMust: true })];
    expect(lossesFrom(before, now)).toEqual(["more miss their must"]);
    expect(changesFrom(before, now)).toMatchObject([{ name: "p0", gain: -1 }]);
  });

  it("names the pictures that changed, the worse ones first", () => {
    expect(changesFrom(record("silent marked exact"), record("exact marked asked"))).toEqual([
      { name: "p2", was: "exact", is: "asked", gain: -1 },
      { name: "p0", was: "silent", is: "exact", gain: 1 },
    ]);
  });

  it("compares only the same pictures", () => {
    const others = [record("silent"), record("exact", { fingerprint: "b" }), record("exact exact")];
    expect(others.map((other) => areSamePictures(record("exact"), other))).toEqual([true, false, false]);
  });

  it("has a record of each set, and of 1,500 seeded pictures at least", () => {
    const recorded = JSON.parse(readFileSync("tests/accuracy/record.json", "utf8"));
    expect(Object.keys(recorded)).toEqual(Object.keys(GATE_SETS));
    const seeded = Object.entries(recorded).filter(([title]) => !title.startsWith("../shared"));
    expect(seeded.reduce((sum, [, { pictures }]) => sum + pictures, 0)).toBeGreaterThanOrEqual(1500);
  });
});
