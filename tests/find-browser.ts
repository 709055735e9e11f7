// Makes sure that the tests have a Chromium: one that is installed, else Debian's, else Playwright's download.
import { spawnSync } from "node:child_process";
import { findChromium, findHeadlessShell } from "./support/chromium.ts";

const DEBIAN = "apt-get update && apt-get install -y chromium chromium-headless-shell";
const PLAYWRIGHT = "npx playwright-core install chromium";

function install(what: string, command: string): void {
  console.log(`The screens are tested in Chromium. ${what}\nTo use a browser of your own, set CHROMIUM.\n  ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

const canUseApt = process.getuid?.() === 0 && !spawnSync("apt-get", ["--version"]).error;
if (canUseApt && !process.env.CHROMIUM && !(findChromium() && findHeadlessShell())) {
  install("Installing it and its quicker headless shell as system packages, since this runs as root.", DEBIAN);
}
if (!findChromium()) install("None was found, so Playwright downloads one into its own cache.", PLAYWRIGHT);
if (!findChromium()) {
  console.error(`There is still no Chromium. Set CHROMIUM to its path, or run:\n  sudo sh -c '${DEBIAN}'`);
  process.exit(1);
}
