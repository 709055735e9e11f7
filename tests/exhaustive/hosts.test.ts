// The built library, inside programs that are started in all sorts of ways.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { folderWith } from "../support/scratch.ts";

const LIBRARY = resolve("dist/node/library.js");
const IMPORTS = `
  import { read } from ${JSON.stringify(pathToFileURL(LIBRARY))};
  import { readFileSync } from "node:fs";
  const picture = readFileSync(${JSON.stringify(resolve("public/example.png"))});`;
const PROGRAM = `${IMPORTS} console.log((await read(picture)).kind);`;
const MAIN_THREAD_ONLY = 'if (!require("node:worker_threads").isMainThread) throw new Error("not for threads");';

const FILES = {
  "main.mjs": PROGRAM,
  "main.cjs": `require(${JSON.stringify(LIBRARY)})
    .read(require("node:fs").readFileSync(${JSON.stringify(resolve("public/example.png"))}))
    .then(({ kind }) => console.log(kind));`,
  "with-worker.cjs": 'new (require("node:worker_threads").Worker)("./main.mjs");',
  "preload.cjs": MAIN_THREAD_ONLY,
  "loader.mjs": "export const resolve = (name, context, next) => next(name, context);",
};

/** A program that does not end by itself is killed, and has no status. */
function run(args, env = {}) {
  const options = { cwd: folderWith(FILES), env, encoding: "utf8", timeout: 9000 };
  const { status, stdout } = spawnSync(process.execPath, args, options);
  return { status, stdout: stdout.trim() };
}

it.each([
  ["-e", ["--input-type=module", "-e", PROGRAM]],
  ["-e and NODE_OPTIONS", ["-e", PROGRAM], { NODE_OPTIONS: "--input-type=module" }],
  ["--import", ["--import", "./preload.cjs", "main.mjs"]],
  ["a loader", ["--experimental-loader", "./loader.mjs", "main.mjs"]],
  ["CommonJS", ["--require", "./preload.cjs", "main.cjs"]],
  ["a worker of its own", ["with-worker.cjs"]],
])("a program started with %s reads a picture, and ends", (_how, args, env) => {
  expect(run(args, env)).toEqual({ status: 0, stdout: "level" });
});

const runProgram = (code, env) => run(["--input-type=module", "-e", IMPORTS + code], env);

it("many reads share one engine, and a bad picture spoils no other", () => {
  const code = `
    let threads = 0;
    process.on("worker", () => threads++);
    const results = await Promise.allSettled([picture, picture.subarray(0, 200), picture].map(read));
    await read(picture);
    console.log(results.map(({ value, reason }) => value?.kind ?? reason.name).join(), threads);`;
  expect(runProgram(code)).toEqual({ status: 0, stdout: "level,InputError,level 1" });
});

it("a thread that is killed rejects the read, and the next read starts another", () => {
  const code = `
    process.once("worker", (thread) => thread.terminate());
    console.log(await read(picture).catch(({ name }) => name), (await read(picture)).kind);`;
  expect(runProgram(code)).toEqual({ status: 0, stdout: "OcrError level" });
});

it("a thread that throws as it starts rejects the read with the cause", () => {
  const preload = join(folderWith(FILES), "preload.cjs");
  const code = "console.log(await read(picture).catch(({ message }) => message));";
  const result = runProgram(code, { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
  expect(result).toEqual({ status: 0, stdout: "not for threads" });
});
