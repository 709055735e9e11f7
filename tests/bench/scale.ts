// How the command line copes with ten times the input, and the explorer with a million numbers.
import { strictEqual } from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { rareLevels } from "../pictures/sets.ts";
import { launch, PHONE } from "../support/chromium.ts";
import { MAIN, scratchFolder } from "../support/cli.ts";
import { playerOn, spaceOutTaps } from "../support/player.ts";
import { hasShared, realLevels } from "../support/shared.ts";
import { serveSite } from "../support/site.ts";
import { atMost, describeMachine, heading, median, megabytes, ms, report } from "./report.ts";

/**
 * Makes a process say, as it ends, its processor time in milliseconds and its peak memory in bytes. `maxRSS` would count
 * the memory of this process, from which it was forked.
 */
const USAGE = `data:text/javascript,import { readFileSync } from "node:fs"; process.on("exit", () => {
  const { userCPUTime, systemCPUTime } = process.resourceUsage();
  const peak = parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]);
  console.error(JSON.stringify({ time: (userCPUTime + systemCPUTime) / 1000, bytes: 1024 * peak }));
})`;

/** Runs Node, which must print a line for each of `count` inputs. */
function costOfRun(count, args, options) {
  const run = spawnSync(process.execPath, ["--import", USAGE, ...args], { encoding: "utf8", ...options });
  strictEqual(run.stdout.split("\n").filter((line) => line.includes('"level"')).length, count);
  return JSON.parse(run.stderr.trim().split("\n").at(-1));
}

/** The median of five runs. A peak varies by a tenth with the threads that happen to decode the largest pictures. */
function costOf(count, args, options) {
  const runs = Array.from({ length: 5 }, () => costOfRun(count, args, options));
  return { time: median(runs.map(({ time }) => time)), bytes: median(runs.map(({ bytes }) => bytes)) };
}

function compare(title, ours, theirs, bounds) {
  heading(title);
  const [time, bytes] = [ours.time / theirs.time, ours.bytes / theirs.bytes];
  report(
    "Processor time",
    `${ms(ours.time)} against ${ms(theirs.time)}: ${time.toFixed(2)}×`,
    atMost(time, ...bounds.time),
  );
  report(
    "Peak memory",
    `${megabytes(ours.bytes)} against ${megabytes(theirs.bytes)}: ${bytes.toFixed(2)}×`,
    atMost(bytes, ...bounds.bytes),
  );
}

const explorerTaps = ({ page, see, tap, choose, type }) => ({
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
});

const collectionTaps =
  (levels) =>
  ({ page, see, tap, type, pick }) => ({
    "Opening the file": () => pick(JSON.stringify(levels)).then(() => see("among 4,000")),
    "Going home": () => tap("Home", "More"),
    "Opening the collection": () =>
      page
        .getByRole("link", { name: /4,000/ })
        .click()
        .then(() => see("among 4,000")),
    "Typing a number": () => type("Find a level", "3"),
    "Opening a level": () =>
      type("Find a level", "3999")
        .then(() => tap(/^Level 3999/))
        .then(() => see("To win in")),
    "Previous, and a press": () => tap("Previous").then(() => page.locator(".timeline .tick").first().click()),
    Renaming: () =>
      tap("file", "More")
        .then(() => type("Name", "Big"))
        .then(() => tap("Done")),
    "Typing a level in": () => tap("Home", "Type it in", "3", "0", "0", "2", "Next", "3", "5", "0", "7"),
    "Taking the offer": () => tap(/^Level \d+ ·/).then(() => see("To win in 6")),
  });

/** Runs in the page. This plain work is the yardstick for a block, since it slows down with the machine. */
function timeOfCopy() {
  const level = { start: 3002, goals: [3507], moves: 6, buttons: ["7", "3=>5", "Inv10", "Shift>"] };
  const levels = Array.from({ length: 100_000 }, (_, number) => ({ level: number, ...level }));
  const start = performance.now();
  JSON.parse(JSON.stringify(levels));
  return performance.now() - start;
}

/** One visit: the longest that each tap blocks the page, and the yardstick. */
async function blocksOf(browser, route, tapsBy) {
  const site = await serveSite();
  const player = playerOn(await browser.newPage({ ...PHONE, serviceWorkers: "block" }));
  const { page } = player;
  await page.addInitScript(`window.__name = (named) => named; (${spaceOutTaps})()`);
  await page.goto(site.url + route);
  await page.locator("main").waitFor();
  await page.evaluate(() => {
    let last = performance.now();
    setInterval(() => {
      window.longestGap = Math.max(window.longestGap ?? 0, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const blocks = {};
  for (const [name, act] of Object.entries(tapsBy(player))) {
    await page.evaluate("longestGap = 0");
    await act();
    await page.waitForTimeout(500);
    blocks[name] = await page.evaluate("longestGap");
  }
  const copies = [];
  while (copies.length < 5) copies.push(await page.evaluate(timeOfCopy));
  await page.close();
  site.stop();
  return { blocks, copy: median(copies) };
}

async function timeTaps(browser, title, route, tapsBy) {
  const visits = [];
  while (visits.length < 3) visits.push(await blocksOf(browser, route, tapsBy));
  const copy = median(visits.map((visit) => visit.copy));
  heading(`${title}: the longest that the page is blocked, against copying 100,000 levels in ${ms(copy)}`);
  for (const name of Object.keys(visits[0].blocks)) {
    const block = median(visits.map(({ blocks }) => blocks[name]));
    report(name, `${ms(block)}: ${(block / copy).toFixed(2)}×`, atMost(block / copy, 1.5, 2));
  }
}

const browser = await launch();
describeMachine(`Chromium ${browser.version()}`);
await timeTaps(
  browser,
  "The explorer with 1,099,999 numbers",
  "#/level?start=1&moves=40&keys=+7,x3,-11,Reverse,Shift>",
  explorerTaps,
);
const levels = hasShared ? realLevels() : [];
const levelsUpTo = (count) =>
  Array.from({ length: count }, (_, index) => ({ ...levels[index % levels.length], level: index + 1 }));
if (hasShared) await timeTaps(browser, "A collection of 4,000 levels", "", collectionTaps(levelsUpTo(4000)));
await browser.close();

if (hasShared) {
  const solving = (count) =>
    costOf(count, [MAIN, "solve", "-", "--json"], { input: JSON.stringify(levelsUpTo(count)), maxBuffer: 2 ** 28 });
  compare("4,000 real levels against 400", solving(4000), solving(400), { time: [4, 15], bytes: [1.5, 3] });
} else heading("Skipped the real levels: ../shared is missing.");

const PARSERS = {
  library: `import { parse } from ${JSON.stringify(pathToFileURL("dist/node/library.js"))};`,
  cellsAlone: 'import Papa from "papaparse"; const { parse } = Papa;',
};

/** The processor time for parsing a table of so many megabytes, as the median of five fresh processes. */
function parsing(parser, size) {
  const program = `
    ${PARSERS[parser]}
    let text = "Level,Start,Goal,Moves,Portal,Key 1,Key 2,Key 3,Key 4\\n";
    for (let row = 1; text.length < ${size} * 2 ** 20; row++)
      text += [row, row % 9000, 3507, 6, row % 9 ? "" : "5 1", "+" + (row % 20), "3=>5", "Inv10", "Shift>\\n"].join();
    const before = process.cpuUsage();
    parse(text);
    const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1000);`;
  const run = () => execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  return median(Array.from({ length: 5 }, () => Number(run())));
}

heading("Parsing a table, in processor time");
const [oneMegabyte, eightMegabytes] = [parsing("library", 1), parsing("library", 8)];
const cells = parsing("cellsAlone", 1);
report(
  "1 MB, against only splitting it into cells",
  `${ms(oneMegabyte)} against ${ms(cells)}: ${(oneMegabyte / cells).toFixed(1)}×`,
  atMost(oneMegabyte / cells, 10),
);
const growth = eightMegabytes / oneMegabyte;
report("8 MB against 1 MB", `${ms(eightMegabytes)}: ${growth.toFixed(2)}×`, atMost(growth, 9));

const pictures = await Promise.all(rareLevels(100, 100).map(async ({ make }, index) => [`${index}.png`, await make()]));
const { folder, remove } = scratchFolder(Object.fromEntries(pictures));
const names = pictures.map(([name]) => name);
const reading = (count) => costOf(count, [MAIN, "read", "--json", ...names.slice(0, count)], { cwd: folder });
const commandLine = reading(100);
compare("100 drawn pictures against 10", commandLine, reading(10), { time: [6, 15], bytes: [1.5, 3] });

for (const [how, loop] of [
  ["in turn", "for (const name of names) await print(name)"],
  ["all at once", "await Promise.all(names.map(print))"],
]) {
  const program = `
    import { readFileSync } from "node:fs";
    import { read } from ${JSON.stringify(pathToFileURL("dist/node/library.js"))};
    const names = ${JSON.stringify(names)};
    const print = async (name) => console.log(JSON.stringify(await read(readFileSync(name))));
    ${loop};`;
  const library = costOf(100, ["--input-type=module", "-e", program], { cwd: folder });
  compare(`The library reading them ${how}, against the command line`, library, commandLine, {
    time: [1.3],
    bytes: [1.3],
  });
}
remove();
