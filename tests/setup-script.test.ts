import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "./support/scratch.ts";

/** In a folder where all is installed already, so that only the version is at stake. */
function setUpWithNode(version) {
  const cwd = folderWith({
    "package.json": readFileSync("package.json"),
    "version.cjs": `Object.defineProperty(process.versions, "node", { value: "${version}" });`,
  });
  mkdirSync(join(cwd, "node_modules"));
  writeFileSync(join(cwd, "node_modules/.package-lock.json"), "{}");
  const args = ["--require", "./version.cjs", resolve("scripts/setup.js")];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env: {}, encoding: "utf8" });
  return { status, stderr };
}

it.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0"])("Node %s is told what is needed", (version) => {
  expect(setUpWithNode(version)).toEqual({
    status: 1,
    stderr: expect.stringContaining(`Node 20.19 or a later 20, or 22.12 or newer. This is Node ${version}.`),
  });
});

it.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s will do", (version) => {
  expect(setUpWithNode(version)).toEqual({ status: 0, stderr: "" });
});

it("allows the versions of Node that Vite allows", () => {
  const enginesOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).engines;
  expect(enginesOf(".")).toEqual(enginesOf("node_modules/vite"));
});
