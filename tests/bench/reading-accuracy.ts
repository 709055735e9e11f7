// How often the built library reads a picture right, in Node.
import { readSets } from "../accuracy/read-sets.ts";
import { recordOf } from "../accuracy/record.ts";
import { REPORTING_SEED } from "../pictures/sets.ts";
import { atLeast, atMost, heading, report } from "./report.ts";

/**
 * Each set with its bounds, as [floor, goal]: how many are exact at least, and how many at most are silently wrong, or
 * are exact but marked.
 */
const setsToRead = (seed) => ({
  "../shared/screenshots": [["screenshots"], { exact: [14], silent: [0], marked: [0] }],
  "../shared/remakes": [["remakes"], { exact: [26], silent: [0], marked: [5] }],
  "../shared/drawings": [["drawings"], { exact: [27, 28], silent: [0] }],
  "../shared/photos": [["givenPhotos"], { exact: [6], silent: [0], marked: [0] }],
  "../shared/everyday": [["givenEveryday"], { exact: [15], silent: [0], marked: [4, 1] }],
  "../shared/rough": [["rough"], { exact: [9], silent: [0], missedMusts: [0] }],
  "../shared/overlaid": [["overlaid"], { silent: [0] }],
  "Game 1, all levels drawn": [["drawnLevels", seed], { exact: [198, 199], silent: [0], marked: [3, 0] }],
  "Game 1, drawn with rare keys and numbers": [["rareLevels", seed], { exact: [59, 60], silent: [0], marked: [3, 0] }],
  "Calculator 2, all levels drawn": [["drawnLevels", seed, 2], { exact: [194, 200], silent: [1, 0], marked: [50, 20] }],
  "Game 1, random looks": [["randomLooks", seed, 1], { exact: [191, 196], silent: [1, 0], marked: [48, 20] }],
  "Calculator 2, random looks": [["randomLooks", seed, 2], { exact: [185, 196], silent: [1, 0], marked: [48, 20] }],
  "Free looks": [["freeLooks", seed], { exact: [188, 196], silent: [1, 0], marked: [85, 20] }],
  "Game 1, photos of random looks": [
    ["photosOfRandomLooks", seed, 1],
    { exact: [180, 190], silent: [1, 0], marked: [98, 50] },
  ],
  "Calculator 2, photos of random looks": [
    ["photosOfRandomLooks", seed, 2],
    { exact: [181, 190], silent: [3, 0], marked: [122, 80] },
  ],
  "Game 1, photos": [["photos", seed], { exact: [296, 300], silent: [1, 0], marked: [32, 22] }],
  "Calculator 2, photos": [["photos", seed, 100, { game: 2 }], { exact: [95, 100], silent: [1, 0], marked: [22, 15] }],
  "Game 1, degraded": [["degraded", seed], { exact: [207, 210], silent: [0], marked: [16, 10] }],
  "Calculator 2, degraded": [["degraded", seed, 105, 2], { exact: [102, 105], silent: [0], marked: [6, 2] }],
  "Both games, everyday flaws": [["everyday", seed], { exact: [185, 190], silent: [1, 0], marked: [54, 20] }],
  "Game 1, partly hidden": [["obstructed", seed], { exact: [47], silent: [0] }],
  "Calculator 2, partly hidden": [["obstructed", seed, 60, 2], { exact: [21], silent: [1, 0] }],
  "Game 1, damaged": [["damaged", seed], { exact: [290], silent: [1, 0] }],
  "Calculator 2, damaged": [["damaged", seed, 500, 2], { exact: [240], silent: [1, 0] }],
  "Free looks, damaged": [["damagedFreeLooks", seed], { exact: [80], silent: [3, 0] }],
  "Other things": [["otherThings", seed], { exact: [50], silent: [0] }],
});

export async function accuracy(_browser, { seed, folder }) {
  const sets = folder ? { [folder]: [["contributed", folder], { silent: [0] }] } : setsToRead(seed);
  heading(`Accuracy, seed ${seed}`);
  const calls = Object.fromEntries(Object.entries(sets).map(([title, [call]]) => [title, call]));
  for await (const [title, results] of readSets(calls)) {
    const [, bounds] = sets[title];
    const { pictures, exact, silent, marked, missedMusts, misses } = recordOf(results);
    report(title, `${exact} of ${pictures} exact`, bounds.exact && atLeast(exact, ...bounds.exact));
    report("", `${silent} silently wrong`, atMost(silent, ...bounds.silent));
    report("", `${marked} exact but marked`, bounds.marked && atMost(marked, ...bounds.marked));
    if (bounds.missedMusts) report("", `${missedMusts} miss their must`, atMost(missedMusts, ...bounds.missedMusts));
    // Looking into the misses of the seed for reporting would be tuning on it.
    if (folder || seed < REPORTING_SEED)
      for (const [name, miss] of Object.entries(misses)) console.log(`    ${name}: ${miss}`);
  }
}
