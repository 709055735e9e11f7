// How often the built app reads a picture right, and what each of the reader's checks adds to that.
import { decodePicture } from "../../src/node/decode.ts";
import { startEngineThread } from "../../src/node/engine-thread.ts";
import { Ocr } from "../../src/ocr/ocr.ts";
import { CHECKS } from "../../src/vision/check/checks.ts";
import { readingOf } from "../../src/vision/draft/draft.ts";
import { readPicture } from "../../src/vision/read.ts";
import { reportOf } from "../../src/vision/report.ts";
import { judge, meetsMust } from "../pictures/judge.ts";
import * as sets from "../pictures/sets.ts";
import { openApp } from "./app-reader.ts";
import { atLeast, atMost, heading, report } from "./report.ts";

const ofGame = (game, cases) => cases.filter(({ expected }) => expected.game === game);

/** Each set with its floors: how many are exact at least, and how many are silently wrong or marked at most. */
const setsToRead = (seed) => ({
  "Game 1": [
    ["Real screenshots", ofGame(1, sets.screenshots()), { exact: 13, silent: 0, marked: 0 }],
    ["All levels, drawn", sets.drawnLevels(seed), { exact: 198, silent: 0, marked: 10 }],
    ["What the real pictures lack, drawn", sets.rareLevels(seed), { exact: 59, silent: 0, marked: 3 }],
    ["Real screenshots, degraded", sets.degraded(seed), { exact: 207, silent: 0, marked: 16 }],
    ["Simulated photos", sets.photos(seed), { exact: 296, silent: 1, marked: 32 }],
    ["Simulated photos in ../shared", sets.givenPhotos(), { exact: 6, silent: 0, marked: 0 }],
    ["Real screenshots, partly hidden", sets.obstructed(seed), { exact: 20, silent: 0 }],
    ["Damaged", sets.damaged(seed), { exact: 270, silent: 1 }],
    ["../shared/rough", ofGame(1, sets.rough()), { exact: 4, silent: 0 }],
  ],
  "Calculator 2": [
    ["The real screenshot", ofGame(2, sets.screenshots()), { exact: 1, silent: 0, marked: 0 }],
    ["All levels, drawn in unseen fonts", sets.drawnLevels(seed, 2), { exact: 194, silent: 1, marked: 50 }],
    ["The real screenshot, degraded", sets.degraded(seed, 105, 2), { exact: 102, silent: 0, marked: 6 }],
    ["Simulated photos of it", sets.photos(seed, 100, { game: 2 }), { exact: 95, silent: 1, marked: 22 }],
    ["The real screenshot, partly hidden", sets.obstructed(seed, 60, 2), { exact: 13, silent: 1 }],
    ["Damaged", sets.damaged(seed, 500, 2), { exact: 230, silent: 1 }],
    ["../shared/rough", ofGame(2, sets.rough()), { exact: 5, silent: 0 }],
  ],
  Neither: [["Other things", sets.otherThings(seed), { exact: 50, silent: 0 }]],
});

function tally(results) {
  const exact = results.filter(({ wrong }) => wrong.length === 0);
  const silent = results.filter((result) => result.silent.length > 0);
  return { exact: exact.length, silent: silent.length, marked: exact.filter(({ marked }) => marked).length };
}

async function readSet(app, [title, cases, floors]) {
  const results = [];
  for (const { name, expected, make } of cases) {
    const { report: read } = await app.read(await make());
    results.push({ name, ...judge(read, expected), missesMust: expected.must && !meetsMust(read, expected) });
  }
  const { exact, silent, marked } = tally(results);
  report(title, `${exact} of ${cases.length} exact`, atLeast(exact, floors.exact, cases.length));
  report("", `${silent} silently wrong`, atMost(silent, floors.silent, 0));
  report("", `${marked} exact but marked`, "marked" in floors ? atMost(marked, floors.marked, 0) : undefined);
  const missed = results.filter(({ missesMust }) => missesMust);
  if (cases[0]?.expected.must) report("", `${missed.length} miss their must`, atMost(missed.length, 0));
  for (const { name, wrong, silent, missesMust } of results) {
    if (missesMust || ("marked" in floors ? wrong : silent).length > 0) {
      console.log(`    ${name}: ${wrong.join(", ")}${silent.length > 0 ? " (silent)" : ""}`);
    }
  }
}

export async function accuracy(browser, { seed, folder }) {
  const app = await openApp(browser);
  const given = folder && sets.contributed(folder);
  const groups = given
    ? {
        [folder]: [1, 2].map((game) => [
          `Game ${game}`,
          ofGame(game, given),
          { exact: 0, silent: 0, marked: given.length },
        ]),
      }
    : setsToRead(seed);
  for (const [group, list] of Object.entries(groups)) {
    heading(`Accuracy, seed ${seed}: ${group}`);
    for (const set of list) await readSet(app, set);
  }
  await app.close();
}

/** In Node, so that each picture is cut and recognised once, and only checked anew. */
export async function checks(_browser, { seed }) {
  const cases = [
    ...[1, 2].flatMap((game) => [...sets.damaged(seed, 500, game), ...sets.obstructed(seed, 120, game)]),
    ...sets.rareLevels(seed),
    ...sets.rough(),
  ];
  heading(`With one check switched off, on ${cases.length} damaged, partly hidden and rare pictures, seed ${seed}`);
  const ocr = new Ocr(startEngineThread);
  const results = Object.fromEntries(["none", ...CHECKS].map((name) => [name, []]));
  for (const { expected, make } of cases) {
    const { reading, sheet } = await readPicture(await decodePicture(await make()), ocr.recognise);
    for (const [name, list] of Object.entries(results)) {
      const others = CHECKS.filter((check) => check !== name);
      list.push(judge(reportOf(sheet ? readingOf(sheet, others) : reading), expected));
    }
  }
  ocr.stop();
  const all = tally(results.none);
  report("With all of them", `${all.exact} exact, ${all.silent} silent, ${all.marked} marked`);
  for (const name of CHECKS) {
    const { exact, silent, marked } = tally(results[name]);
    const figure = `${exact} exact, ${silent} silent, ${marked} marked`;
    report(`Without ${name}`, figure);
  }
}
