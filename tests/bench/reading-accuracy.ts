// How often the built app reads a picture right.
import { judge, meetsMust } from "../pictures/judge.ts";
import * as sets from "../pictures/sets.ts";
import { openApp } from "./app-reader.ts";
import { atLeast, atMost, heading, report } from "./report.ts";

const ofGame = (game, cases) => cases.filter(({ expected }) => expected.game === game);

/**
 * Each set with its bounds, as [floor, goal]: how many are exact at least, and how many at most are silently wrong, or
 * are exact but marked.
 */
const setsToRead = (seed) => ({
  "Game 1": [
    ["Real screenshots", ofGame(1, sets.screenshots()), { exact: [13], silent: [0], marked: [0] }],
    ["../shared/remakes", sets.remakes(), { exact: [26], silent: [0], marked: [5] }],
    ["Random looks", sets.randomLooks(seed, 1), { exact: [191, 196], silent: [1, 0], marked: [48, 20] }],
    [
      "Simulated photos of random looks",
      sets.photosOfRandomLooks(seed, 1),
      { exact: [180, 190], silent: [1, 0], marked: [98, 50] },
    ],
    ["All levels, drawn", sets.drawnLevels(seed), { exact: [198, 199], silent: [0], marked: [3, 0] }],
    ["What the real pictures lack, drawn", sets.rareLevels(seed), { exact: [59, 60], silent: [0], marked: [3, 0] }],
    ["Real screenshots, degraded", sets.degraded(seed), { exact: [207, 210], silent: [0], marked: [16, 10] }],
    ["Simulated photos", sets.photos(seed), { exact: [296, 300], silent: [1, 0], marked: [32, 22] }],
    ["Simulated photos in ../shared", sets.givenPhotos(), { exact: [6], silent: [0], marked: [0] }],
    ["Real screenshots, partly hidden", sets.obstructed(seed), { exact: [47], silent: [0] }],
    ["Damaged", sets.damaged(seed), { exact: [290], silent: [1, 0] }],
    ["../shared/rough", ofGame(1, sets.rough()), { exact: [4], silent: [0] }],
  ],
  "Calculator 2": [
    ["The real screenshot", ofGame(2, sets.screenshots()), { exact: [1], silent: [0], marked: [0] }],
    ["Random looks", sets.randomLooks(seed, 2), { exact: [185, 196], silent: [1, 0], marked: [48, 20] }],
    [
      "Simulated photos of random looks",
      sets.photosOfRandomLooks(seed, 2),
      { exact: [181, 190], silent: [3, 0], marked: [122, 80] },
    ],
    [
      "All levels, drawn in unseen fonts",
      sets.drawnLevels(seed, 2),
      { exact: [194, 200], silent: [1, 0], marked: [50, 20] },
    ],
    ["The real screenshot, degraded", sets.degraded(seed, 105, 2), { exact: [102, 105], silent: [0], marked: [6, 2] }],
    [
      "Simulated photos of it",
      sets.photos(seed, 100, { game: 2 }),
      { exact: [95, 100], silent: [1, 0], marked: [22, 15] },
    ],
    ["The real screenshot, partly hidden", sets.obstructed(seed, 60, 2), { exact: [21], silent: [1, 0] }],
    ["Damaged", sets.damaged(seed, 500, 2), { exact: [240], silent: [1, 0] }],
    ["../shared/rough", ofGame(2, sets.rough()), { exact: [5], silent: [0] }],
  ],
  "Both games": [
    ["../shared/everyday", sets.givenEveryday(), { exact: [15], silent: [0], marked: [4, 1] }],
    [
      "Real screenshots with everyday flaws",
      sets.everyday(seed),
      { exact: [185, 190], silent: [1, 0], marked: [54, 20] },
    ],
  ],
  Neither: [["Other things", sets.otherThings(seed), { exact: [50], silent: [0] }]],
});

function tally(results) {
  const exact = results.filter(({ wrong }) => wrong.length === 0);
  const silent = results.filter((result) => result.silent.length > 0);
  return { exact: exact.length, silent: silent.length, marked: exact.filter(({ marked }) => marked).length };
}

async function readSet(app, [title, cases, bounds]) {
  const results = [];
  for (const { name, expected, make } of cases) {
    const { report: read } = await app.read(await make());
    results.push({ name, ...judge(read, expected), missesMust: expected.must && !meetsMust(read, expected) });
  }
  const { exact, silent, marked } = tally(results);
  report(title, `${exact} of ${cases.length} exact`, atLeast(exact, ...bounds.exact));
  report("", `${silent} silently wrong`, atMost(silent, ...bounds.silent));
  report("", `${marked} exact but marked`, "marked" in bounds ? atMost(marked, ...bounds.marked) : undefined);
  const missed = results.filter(({ missesMust }) => missesMust);
  if (cases[0]?.expected.must) report("", `${missed.length} miss their must`, atMost(missed.length, 0));
  for (const { name, wrong, silent, missesMust } of results) {
    if (missesMust || ("marked" in bounds ? wrong : silent).length > 0) {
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
          { exact: [0, given.length], silent: [0], marked: [given.length, 0] },
        ]),
      }
    : setsToRead(seed);
  for (const [group, list] of Object.entries(groups)) {
    heading(`Accuracy, seed ${seed}: ${group}`);
    for (const set of list) await readSet(app, set);
  }
  await app.close();
}
