import { expect, it } from "vitest";
import { calcsnap } from "../support/cli.ts";
import { folderWith } from "../support/scratch.ts";

const LINE = "0 3 8 '+2, +3'";

it.each([
  ["solve", LINE],
  ["solve", "-6 2 -1 '/3, +1'"],
  ["solve", '{"start":0,"moves":3,"goals":[8],"buttons":["+2","+3"]}'],
  ["explore", "3002 6 3507 '7, 3=>5, Inv10, Shift>' -p 5 1"],
])("%s takes %s as it would from a file", (command, line) => {
  const [given, piped] = [calcsnap([command, line, "--json"]), calcsnap([command, "-", "--json"], { input: line })];
  expect([given.status, given.stderr, given.stdout]).toEqual([0, "", piped.stdout]);
});

it("a file comes before a level of the same name, and both keep their order", () => {
  const cwd = folderWith({ "1 1 2 +1": LINE });
  const rows = calcsnap(["solve", "1 1 3 +2", "1 1 2 +1", "--json"], { cwd }).rows();
  expect(rows.map(({ solutions }) => solutions[0].goal)).toEqual([3, 8]);
});

it.each([
  ["0 3 8 '+2, Mirorr'", null, 'Did you mean "Mirror"?'],
  ["levels 1 to 20.csv", "levels 1 to 20.csv", "no such file"],
  ["8", "8", "in one pair of quotes"],
])("%s is refused with its cause", (input, file, cause) => {
  const { status, rows } = calcsnap(["solve", input, "--json"]);
  expect([status, rows()]).toEqual([2, [{ file, error: expect.stringContaining(cause) }]]);
});
