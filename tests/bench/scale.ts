// How the command line copes with ten times the input, and the explorer with a million numbers.
import { strictEqual } from "node:assert";
import { rareLevels } from "../pictures/sets.ts";
import { launch, PHONE } from "../support/chromium.ts";
import { calcsnap, scratchFolder } from "../support/cli.ts";
import { playerOn } from "../support/player.ts";
import { hasShared, sharedJson } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { describeMachine, heading, megabytes, ms, report } from "./report.ts";

const PEAK =
  'data:text/javascript,process.on("exit", () => process.stderr.write(" " + process.resourceUsage().maxRSS))';

function costOf(count, args, options) {
  const start = performance.now();
  const run = calcsnap([...args, "--json"], { node: ["--import", PEAK], ...options });
  const time = performance.now() - start;
  strictEqual(run.rows().filter(({ error }) => !error).length, count);
  return { time, bytes: 1024 * Number(/\d+$/.exec(run.stderr)) };
}

function compare(name, count, costAt) {
  const [few, many] = [costAt(count), costAt(10 * count)];
  heading(`${(10 * count).toLocaleString("en")} ${name} against ${count}`);
  const [time, bytes] = [many.time / few.time, many.bytes / few.bytes];
  report("Time", `${ms(many.time)} against ${ms(few.time)}: ${time.toFixed(1)}×`, "15×", time <= 15);
  report(
    "Peak memory",
    `${megabytes(many.bytes)} against ${megabytes(few.bytes)}: ${bytes.toFixed(1)}×`,
    "3×",
    bytes <= 3,
  );
}

async function explorerTaps(browser) {
  heading("The explorer with 1,099,999 numbers: the longest that the page is blocked");
  const site = await serveSite();
  const { page, see, tap, choose, type } = playerOn(await browser.newPage({ ...PHONE, serviceWorkers: "block" }));
  await page.goto(`${site.url}#/level?start=1&moves=40&keys=+7,x3,-11,Reverse,Shift>`);
  await page.evaluate(() => {
    let last = performance.now();
    setInterval(() => {
      window.longestGap = Math.max(window.longestGap ?? 0, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const taps = {
    "Opening it": () => tap("Explore").then(() => see("1,099,999 numbers")),
    "Finding a number": () => type("Find a number", "987654").then(() => see("987654 takes")),
    "Listing a large layer": () =>
      page
        .getByText("14 moves", { exact: true })
        .click()
        .then(() => see("1 to 60 of")),
    "Opening the tree": () => choose("Tree").then(() => page.locator(".branches summary").first().click()),
    "Drawing the graph": () => choose("Graph").then(() => see("are left out.")),
    "Drawing 150 numbers": () => choose("150").then(() => see("150 of")),
    Zooming: () => tap("Zoom out"),
  };
  for (const [name, act] of Object.entries(taps)) {
    await page.evaluate("longestGap = 0");
    await act();
    await page.waitForTimeout(500);
    const gap = await page.evaluate("longestGap");
    report(name, ms(gap), "100 ms", gap <= 100);
  }
  site.stop();
}

const browser = await launch();
describeMachine(`Chromium ${browser.version()}`);
await explorerTaps(browser);
await browser.close();

if (hasShared) {
  const levels = ["calculator1", "calculator2"].flatMap((name) => sharedJson(`levels/${name}.json`));
  const fileOf = (count) => JSON.stringify(Array.from({ length: count }, (_, index) => levels[index % levels.length]));
  compare("real levels", 400, (count) => costOf(count, ["solve", "-"], { input: fileOf(count) }));
} else heading("Skipped the real levels: ../shared is missing.");

const pictures = await Promise.all(rareLevels(100, 100).map(async ({ make }, index) => [`${index}.png`, await make()]));
const { folder, remove } = scratchFolder(Object.fromEntries(pictures));
compare("drawn pictures", 10, (count) =>
  costOf(count, ["read", ...pictures.slice(0, count).map(([name]) => name)], { cwd: folder }),
);
remove();
