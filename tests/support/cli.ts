import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const MAIN = resolve("dist/node/cli/main.js");

/** A new folder outside the checkout, with some files in it. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "calcsnap-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }) };
}

/** Runs the built command. `args` is a list, or text with spaces between them; `rows` is its output as JSON lines. */
export function calcsnap(args, { node = [], ...options } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, MAIN, ...words], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    // The machine's settings are no part of a test, and some, such as extra certificates, triple Node's start.
    env: {},
    ...options,
  });
  return {
    status,
    stdout,
    stderr,
    rows: () =>
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}
