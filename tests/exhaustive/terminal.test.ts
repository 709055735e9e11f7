import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { calcsnap, MAIN } from "../support/cli.ts";
import { folderWith } from "../support/scratch.ts";

const ENDLESS = { start: 1, goals: [0.5], moves: 99, buttons: ["Store", "[+]1", "+7", "x3", "Reverse"] };

// util-linux's `script` lends the command a terminal.
it.runIf(process.platform === "linux")("shows progress on a terminal, and only there", () => {
  const cwd = folderWith({ levels: JSON.stringify(ENDLESS) });
  const command = `"${process.execPath}" "${MAIN}" solve levels --output answers`;
  const { stdout } = spawnSync("script", ["-qc", command, "/dev/null"], { cwd, encoding: "utf8" });
  expect(stdout).toMatch(/Move \d+, [\d,]+ positions/);
  expect(calcsnap("solve levels", { cwd }).stderr).toBe("");
});
