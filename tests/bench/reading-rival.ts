// How many levels plain tesseract.js reads, with its English model, on the real pictures that Calcsnap is given.
import sharp from "sharp";
import { createWorker, PSM } from "tesseract.js";
import { read } from "../../dist/node/library.js";
import { spellingOf } from "../../src/vision/recogniser.ts";
import { judge } from "../pictures/judge.ts";
import { drawings, remakes, screenshots } from "../pictures/sets.ts";
import { atLeast, heading, report } from "./report.ts";

/** Each word, and each run of up to three, since a label such as "3 => 5" may have spaces. */
function wordsIn(text) {
  const words = text.split(/[\s:]+/).map(spellingOf);
  return words.flatMap((_, at) => [1, 2, 3].map((count) => words.slice(at, at + count).join("")));
}

/** The rival gets four tries: as a page and as scattered text, on the picture and on its negative. */
async function allWordsOf(worker, picture) {
  const negative = await sharp(picture).negate({ alpha: false }).png().toBuffer();
  const words = [];
  for (const mode of [PSM.SINGLE_BLOCK, PSM.SPARSE_TEXT]) {
    await worker.setParameters({ tessedit_pageseg_mode: mode, debug_file: "/dev/null" });
    for (const image of [picture, negative]) words.push(...wordsIn((await worker.recognize(image)).data.text));
  }
  return new Set(words);
}

export async function rival() {
  heading("Levels read, beside plain tesseract.js");
  const langPath = "node_modules/@tesseract.js-data/eng/4.0.0_best_int";
  const worker = await createWorker("eng", 1, { langPath, cacheMethod: "none" });
  for (const [set, casesOf] of Object.entries({ screenshots, remakes, drawings })) {
    const levels = casesOf().filter(({ expected }) => expected.kind === "level");
    let [ours, theirs] = [0, 0];
    for (const { make, expected } of levels) {
      const picture = await make();
      const [words, reading] = await Promise.all([allWordsOf(worker, picture), read(picture)]);
      // It need not know which number is which, and is spared the portal.
      const printed = [expected.start, expected.moves, ...expected.goals, ...expected.buttons];
      theirs += Number(printed.every((text) => words.has(spellingOf(String(text)))));
      ours += Number(judge(reading, expected).wrong.length === 0);
    }
    report(`../shared/${set}`, `${ours} of ${levels.length}, against ${theirs}`, atLeast(ours, theirs));
  }
  await worker.terminate();
}
