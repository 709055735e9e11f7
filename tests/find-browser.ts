// Makes sure that the tests have a Chromium: one that is installed, else Debian's, else Playwright's download.
import { spawnSync } from "node:child_process";
import { findChromium } from "../tests/support/chromium.ts";

const DEBIAN = "apt-get update && apt-get install -y chromium";
const PLAYWRIGHT = "npx playwright-core install chromium";

function run(command: string): void {
  spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

if (!findChromium() && process.getuid?.() === 0 && !spawnSync("apt-get", ["--version"]).error) run(DEBIAN);
if (!findChromium()) run(PLAYWRIGHT);
if (!findChromium()) {
  console.error(
    `The tests need Chromium or Chrome. Set CHROMIUM to its path, or run one of:\n  sudo sh -c '${DEBIAN}'\n  ${PLAYWRIGHT}`,
  );
  process.exit(1);
}
