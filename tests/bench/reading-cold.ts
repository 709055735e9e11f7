// The time for a first picture, with nothing running yet.
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import * as sets from "../pictures/sets.ts";
import { launchWithProfile, PHONE } from "../support/chromium.ts";
import { scratchFolder } from "../support/cli.ts";
import { sharedPath } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { atMost, heading, median, ms, report } from "./report.ts";

function timeOf(...args) {
  const start = performance.now();
  execFileSync(process.execPath, args, { stdio: "ignore" });
  return performance.now() - start;
}

/** Returns the time of the plain pass. */
function commandLine(files) {
  const rounds = [0, 1, 2].flatMap(() =>
    files.map((file) => [timeOf("tests/bench/plain-pass.js", file), timeOf("dist/node/cli/main.js", "solve", file)]),
  );
  const [pass, solve] = [0, 1].map((side) => median(rounds.map((times) => times[side])));
  report("One plain pass in a new process", ms(pass));
  report("calcsnap solve", `${ms(solve)}: ${(solve / pass).toFixed(2)} of a pass`, atMost(solve / pass, 0.97, 0.7));
  return pass;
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
        new MutationObserver(() => document.querySelector(".timeline .tick") && resolve(Date.now()))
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

async function sharedPicture(files, pass) {
  const { folder, remove } = scratchFolder();
  const app = await installed("dist/app", folder);
  const times = [];
  for (const file of files) times.push(await app.share(file));
  app.stop();
  remove();
  const time = median(times);
  report(
    "A picture shared to the installed app",
    `${ms(time)}: ${(time / pass).toFixed(2)} of a pass`,
    atMost(time / pass, 1.25, 0.7),
  );
}

export async function cold() {
  heading("Speed, cold");
  const levels = sets.screenshots().filter(({ expected }) => expected.kind === "level");
  const files = levels.map(({ name }) => sharedPath(`screenshots/${name}`));
  await sharedPicture(files, commandLine(files));
}
