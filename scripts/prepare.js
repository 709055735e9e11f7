// npm runs this to build the package: before it packs a tarball, and when it installs from a git URL.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} command */
const run = (command, cwd = ".") => execSync(command, { cwd, stdio: "inherit" });

/**
 * To prepare a git URL, npm runs `npm install` in a temporary clone. If the user asked for --global, that install
 * inherits the flag. It then replaces the folder that is being installed, dependencies and all, with a link to the
 * clone, which is about to be deleted. This puts the folder back.
 */
function repairGlobalInstall() {
  const { npm_config_global: isGlobal, npm_config_location: location, npm_config_cache: cache = "" } = process.env;
  const clone = realpathSync(".");
  const isTemporary = existsSync(cache) && clone.startsWith(realpathSync(cache));
  if (!isTemporary || !(isGlobal || location === "global")) return;

  const { name, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const folder = join(execSync("npm root --global", { encoding: "utf8" }).trim(), name);
  if (!existsSync(folder) || realpathSync(folder) !== clone) return;
  unlinkSync(folder);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies }));
  run("npm install --global=false --location=project --prefix=. --no-package-lock --ignore-scripts --no-audit", folder);
}

// That inner install runs this script too, and npm runs it again when it packs the clone. One build is enough.
if (!process.env._PACOTE_NO_PREPARE_) {
  run("node scripts/setup.js");
  run("npm run build --global=false --location=project");
  repairGlobalInstall();
}
