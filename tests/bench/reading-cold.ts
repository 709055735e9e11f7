// The time for a first picture, with nothing running yet.
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as sets from "../pictures/sets.ts";
import { launchWithProfile, PHONE } from "../support/chromium.ts";
import { sharedPath } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { atMost, heading, median, ms, report } from "./report.ts";

/** The release that a shared picture's time is compared with. */
const BASELINE = "ee108c8";

function timeOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: "ignore" });
  return performance.now() - start;
}

function commandLine(files) {
  const rounds = [0, 1, 2].flatMap(() =>
    files.map((file) => [timeOf("tests/bench/plain-pass.js", file), timeOf("dist/node/cli/main.js", "solve", file)]),
  );
  const [pass, solve] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
  report("One plain pass in a new process", ms(pass));
  report("calcsnap solve", `${ms(solve)}: ${(solve / pass).toFixed(2)} of a pass`, atMost(solve / pass, 0.87, 0.7));
}

/** Installs a build in a profile of its own. Each share then starts the browser anew. */
async function installed(folder, profile) {
  const site = await serveSite(folder);
  async function inBrowser(work) {
    const context = await launchWithProfile(profile, PHONE);
    try {
      return await work(await context.newPage());
    } finally {
      await context.close();
    }
  }
  await inBrowser(async (page) => {
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  });

  const share = (file) =>
    inBrowser(async (page) => {
      await page.addInitScript(`window.answered = new Promise((resolve) =>
        new MutationObserver(() => document.querySelector(".tape") && resolve(Date.now()))
          .observe(document, { childList: true, subtree: true }))`);
      await page.setContent(
        `<form method=post enctype=multipart/form-data action="${site.url}share"><input type=file name=picture>`,
      );
      await page.setInputFiles("input", file);
      // The browser's own start is no part of the picture's time.
      await setTimeout(1500);
      const arrival = await page.evaluate("document.forms[0].submit(), Date.now()");
      // Waiting here keeps Playwright's polling off the two cores.
      await setTimeout(2500);
      return (await page.evaluate("window.answered")) - arrival;
    });
  return { share, stop: site.stop };
}

async function chromium(files) {
  const folder = mkdtempSync(join(tmpdir(), "calcsnap-cold-"));
  execFileSync("tar", ["-x"], {
    cwd: folder,
    input: execFileSync("git", ["archive", BASELINE], { maxBuffer: 2 ** 28 }),
  });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  execSync("npx vite build", { cwd: folder, stdio: "ignore" });
  const apps = [
    await installed(join(folder, "dist/app"), join(folder, "old")),
    await installed("dist/app", join(folder, "new")),
  ];
  const times = [[], []];
  for (const file of files) for (const [side, app] of apps.entries()) times[side].push(await app.share(file));
  for (const app of apps) app.stop();
  rmSync(folder, { recursive: true });
  const [before, now] = times.map(median);
  report(`A shared picture in ${BASELINE}`, ms(before));
  report("A shared picture", `${ms(now)}: ${(now / before).toFixed(2)} of that`, atMost(now / before, 0.85, 0.5));
}

export async function cold() {
  heading("Speed, cold");
  const levels = sets.screenshots().filter(({ expected }) => expected.kind === "level");
  const files = levels.map(({ name }) => sharedPath(`screenshots/${name}`));
  commandLine(files);
  await chromium(files);
}
