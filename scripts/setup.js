// Installs what the build needs, or with --all also what the tests need, unless it is there already.
// It is plain JavaScript with no dependency, since it runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));

/** @param {string} range such as `^20.19.0` or `>=22.12.0` */
function allowsThisNode(range) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const [leastMajor, leastMinor] = range.replace(/^\D+/, "").split(".").map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.startsWith(">=");
}

if (!engines.node.split(" || ").some(allowsThisNode)) {
  const needed = engines.node
    .replace(/\^(\d+)(\.\d+)\.0/, "$1$2 or a later $1")
    .replace(/ \|\| >=(\d+\.\d+)\.0/, ", or $1 or newer");
  console.error(`Calcsnap needs Node ${needed}. This is Node ${process.versions.node}. See https://nodejs.org/`);
  process.exit(1);
}

/** @param {string} file */
const changedAt = (file) => (existsSync(file) ? statSync(file).mtimeMs : 0);

const wantsAll = process.argv.includes("--all");
const hasAll = existsSync("node_modules/calcsnap-tests");
if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json") || (wantsAll && !hasAll)) {
  const scope = wantsAll || hasAll ? "" : " --workspaces=false";
  // During a global install, npm hands its --global down to this one.
  execSync(`npm ci --include=dev --ignore-scripts --no-audit --global=false --location=project${scope}`, {
    stdio: "inherit",
  });
}
