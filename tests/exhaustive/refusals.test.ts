import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { BAD_PICTURES } from "../pictures/formats.ts";
import { calcsnap, MAIN } from "../support/cli.ts";
import { folderWith } from "../support/scratch.ts";

/** A run that passes either cap is killed, and so has no status. */
const CAPS = { node: ["--max-old-space-size=128"], timeout: 20_000 };

function expectRefusal(args, content, message) {
  const { status, stderr } = calcsnap(args, { ...CAPS, cwd: folderWith({ file: content }) });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(2);
}

it.each(Object.entries(BAD_PICTURES))("read refuses %s", async (_name, { make, message }) => {
  expectRefusal("read file", await make(), message);
});

it.runIf(process.platform === "linux").each([900_000, 1_500_000, 4_500_000])(
  "with %i kB of address space, read is out of memory",
  (limit) => {
    const command = `ulimit -v ${limit}; exec "$0" "$1" read public/example.png`;
    const { status, stderr } = spawnSync("sh", ["-c", command, process.execPath, MAIN], {
      encoding: "utf8",
      timeout: 20_000,
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^calcsnap: out of memory[^\n]*\n$/)]);
  },
);

const level = (fields) => JSON.stringify({ start: 0, goals: [1], moves: 1, buttons: ["+1"], ...fields });

it.each([
  ["an empty file", "", "the file is empty"],
  ["a file of comments", "# nothing yet\n", "there is no level in it"],
  ["a cut-off file", `[${level()},\n${level().slice(0, 30)}`, "line 2: this level is cut off"],
  ["11 MB of text", " ".repeat(11 * 2 ** 20), "limit of 10 MB"],
  ["9 MB of open brackets", "[".repeat(9 * 2 ** 20), "cut off"],
  ["9 MB of nested objects", '{"a":'.repeat(1.8e6), "cut off"],
  ["9 MB of empty lines", "\n".repeat(9 * 2 ** 20), "there is no level in it"],
  ["9 MB of digits", "1".repeat(9 * 2 ** 20), "limit of 1 MB for one level"],
  ["9 MB of escaped quotes", `{${'\\"'.repeat(4.5e6)}`, "cut off"],
  ["9 MB of bad lines", "x\n".repeat(4.5e6), "nothing in it is a level"],
  ["9 MB of bad rows", `start,goal,moves,keys\n1,2,3,+1\n${"1,2\n".repeat(2e6)}`, "stopped after 1,000 bad levels"],
  ["9 MB of wrapped objects", `{"a":[${"{},".repeat(3e6)}{}]}`, "limit of 1 MB for one level"],
  ["a level of 3 million lines", `{${"\n1".repeat(3e6)}}`, "limit of 1 MB for one level"],
  ["a title of 9 MB of digits", `${"1".repeat(9 * 2 ** 20)}\n0 1 1 'nonsense'`, "is not a key"],
  ["a key of a million letters", `0 1 1 '${"x".repeat(1e6)}'`, "is not a key"],
  ["300,000 keys", `0 1 1 '${"+1,".repeat(3e5)}'`, "limit of 16 keys"],
  ["17 keys", level({ buttons: Array(17).fill("+1") }), "limit of 16 keys"],
  ["100 moves", level({ moves: 100 }), "limit of 99 moves"],
  ["a portal whose exit is left of its entry", "0 1 1 '+1' -p 1 4", "must be left of its exit"],
  ["a level with no goal", level({ goals: [] }), "has no goal"],
])("solve refuses %s", (_name, content, message) => expectRefusal("solve file", content, message));

it.each(
  [
    [`24 check ${"(".repeat(501)} 1 2 3 4`, "limit of 500 characters"],
    ["24 solve 1 2 3 4 5 6 7", "limit of 6 cards"],
    ["24 solve 1 2 --target many", "the target must be a number"],
    ["advent --day 0", "from 1 to 24"],
    ["advent -day 25", "from 1 to 24"],
    ["advent --calendar file", '"stripes" is missing'],
    ["solve file --limit lots", "--limit must be a number"],
    ["solve .", "no picture and no level file"],
    ["solve file --format html --json", "cannot be used with"],
    ["solve file --output no/such/folder --json", "cannot write no/such/folder"],
    ["solve", "missing required argument"],
    ["slove file", "Did you mean solve?"],
  ].map(([args, message]) => ({ args, message })),
)("the command line refuses with $message", ({ args, message }) => expectRefusal(args, "{}", message));
