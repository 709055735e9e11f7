// How well and how fast the built app reads, in Chromium. Arguments pick parts: accuracy, speed, memory.
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { judge } from "../pictures/judge.ts";
import * as sets from "../pictures/sets.ts";
import { launch } from "../support/chromium.ts";
import { hasShared } from "../support/shared.ts";
import { openApp, openPlainOcr } from "./app-reader.ts";
import { describeMachine, heading, median, megabytes, ms, report } from "./report.ts";

/** Keep this seed for reporting: tune the reader with any other. */
const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "100" } },
  allowPositionals: true,
});
const seed = Number(values.seed);

/** Each set with its targets: the share that is exact, the silent errors, and the share of exact ones that is marked. */
const setsToRead = () => [
  ["Real screenshots", sets.screenshots(), { exact: 1, silent: 0, marked: 0.05 }],
  ["All levels, drawn", sets.drawnLevels(seed), { exact: 0.995, silent: 0, marked: 0.05 }],
  ["What the real pictures lack, drawn", sets.rareLevels(seed), { silent: 0, marked: 0.05 }],
  ["Real screenshots, degraded", sets.degraded(seed), { exact: 0.98, silent: 0, marked: 0.05 }],
  ["Simulated photos", sets.photos(seed), { exact: 0.95, silent: 1, marked: 0.2 }],
  ["Simulated photos in ../shared", sets.givenPhotos(), { silent: 0 }],
  ["Real screenshots, partly hidden", sets.obstructed(seed), { silent: 0 }],
  ["Other things", sets.otherThings(seed), { exact: 1, silent: 0 }],
];

async function accuracy(browser) {
  heading(`Accuracy, seed ${seed}`);
  const app = await openApp(browser);
  for (const [title, cases, target] of setsToRead()) {
    const results = [];
    for (const { name, expected, make } of cases)
      results.push({ name, ...judge((await app.read(await make())).report, expected) });
    const exact = results.filter(({ wrong }) => wrong.length === 0);
    const silent = results.filter((result) => result.silent.length > 0);
    const marked = exact.filter((result) => result.marked);
    const isMet =
      exact.length >= (target.exact ?? 0) * cases.length &&
      silent.length <= target.silent &&
      marked.length <= (target.marked ?? 1) * exact.length;
    report(
      title,
      `${exact.length} of ${cases.length} exact, ${silent.length} silent, ${marked.length} marked`,
      "its targets",
      isMet,
    );
    for (const { name, wrong, silent } of results.filter(
      (result) => (target.exact ? result.wrong : result.silent).length > 0,
    )) {
      console.log(`    ${name}: ${wrong.join(", ")}${silent.length > 0 ? " (silent)" : ""}`);
    }
  }
  await app.close();
}

const picturesOf = (cases) => Promise.all(cases.map(({ make }) => make()));
const realLevels = () => picturesOf(sets.screenshots().filter(({ expected }) => expected.kind === "level"));

async function speed(browser) {
  heading("Speed, warm, from the file to the solution");
  const [screenshots, photos] = [
    await realLevels(),
    await picturesOf(sets.photos(seed, 9, { width: 3000, height: 4000 })),
  ];
  const [app, plain] = [await openApp(browser), await openPlainOcr(browser)];
  const groups = [
    [plain, screenshots],
    [app, screenshots],
    [app, photos],
  ].map(([reader, pictures]) => ({ reader, pictures, times: pictures.map(() => []) }));
  // The groups take turns picture by picture, so that a busy moment hits them alike. The first round only warms up.
  for (let round = 0; round <= 9; round++) {
    for (const index of screenshots.keys()) {
      for (const { reader, pictures, times } of groups.filter(({ pictures }) => index in pictures)) {
        times[index].push((await reader.read(pictures[index])).time);
        // Lets the browser draw the way back to the first screen, which is no part of the next picture's time.
        await setTimeout(200);
      }
    }
  }
  const [pass, screenshot, photo] = groups.map(({ times }) => median(times.map((rounds) => median(rounds.slice(1)))));
  report("One plain tesseract.js pass", ms(pass));
  report(
    "Median screenshot",
    `${ms(screenshot)}: ${(screenshot / pass).toFixed(2)} of a pass`,
    "1 (the aim is 0.5)",
    screenshot <= pass,
  );
  report("Median 12-megapixel photo", `${ms(photo)}: ${(photo / pass).toFixed(2)} of a pass`, "3", photo <= 3 * pass);
  await Promise.all([app.close(), plain.close()]);
}

async function memory(browser) {
  heading("Memory after 10 and after 100 screenshots in a row");
  const [app, pictures] = [await openApp(browser), await realLevels()];
  const after = {};
  for (let count = 1; count <= 100; count++) {
    await app.read(pictures[count % pictures.length]);
    if (count !== 10 && count !== 100) continue;
    after[count] = await app.memory();
    // V8 widens its young generation while it is busy, and gives the room back only at rest.
    await setTimeout(30_000);
    after[count].atRest = (await app.memory()).resident;
  }
  for (const [name, kind] of [
    ["Held by the page and its workers", "held"],
    ["Resident in their process", "resident"],
    ["Resident, after 30 s at rest", "atRest"],
  ]) {
    const [few, many] = [after[10][kind], after[100][kind]];
    report(name, `${megabytes(few)}, ${megabytes(many)}: ${(many / few).toFixed(2)}×`, "1.2×", many <= 1.2 * few);
  }
  await app.close();
}

if (!hasShared) throw new Error("This benchmark needs the real screenshots in ../shared.");
const browser = await launch(["--enable-blink-features=ForceEagerMeasureMemory"]);
describeMachine(`Chromium ${browser.version()}`);
for (const [name, part] of Object.entries({ speed, memory, accuracy })) {
  if (positionals.length === 0 || positionals.includes(name)) await part(browser);
}
await browser.close();
