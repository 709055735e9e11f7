// Trains the OCR model from a seed, out of drawn fields alone. See docs/model.md.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { LINE_HEIGHT } from "../../src/vision/cut/line.ts";
import { FOREIGN, OTHER_SIGNS, SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { LETTERS } from "../drawing/levels.ts";
import { seeded, shuffled } from "../drawing/random.ts";
import { linesOfLook, type TrainingLine } from "./lines.ts";
import { lstmfFile } from "./lstmf.ts";
import { missingTools, teach, writeEmptyModel, writeModel } from "./tesseract-tools.ts";

/** Three convolutions over blocks of 3 × 3 pixels, and one LSTM each way. ReLU would not survive the step to integers. */
const NETWORK = `[1,${LINE_HEIGHT},0,1 S3,3 Ct3,3,32 Ct3,3,32 Mp2,1 S4,1 Ct1,3,96 Lbx48 O1c1]`;
/** It falls from lesson to lesson, slowly at first. */
const LEARNING_RATE = { first: 0.0006, last: 0.00003 };
const LOOKS_A_LESSON = 3200;

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    lessons: { type: "string", default: "24" },
    work: { type: "string", default: join(tmpdir(), "calcsnap-training") },
    out: { type: "string", default: "public/ocr/calcsnap.traineddata" },
  },
});
const [seed, lessons, folder] = [Number(values.seed), Number(values.lessons), values.work];

const missing = missingTools();
if (missing.length > 0) {
  console.error(`Training needs ${missing.join(", ")}. On Debian or Ubuntu: sudo apt-get install tesseract-ocr`);
  process.exit(1);
}
// One core draws while the other trains.
sharp.concurrency(1);
sharp.cache(false);

async function writeLines(lesson: number): Promise<{ file: string; lines: number }> {
  const first = seed * 1e7 + lesson * LOOKS_A_LESSON;
  const lines: TrainingLine[] = [];
  for (let look = first; look < first + LOOKS_A_LESSON; look++) lines.push(...(await linesOfLook(seeded(look))));
  const file = `${lesson}.lstmf`;
  writeFileSync(join(folder, file), lstmfFile(shuffled(seeded(first), lines)));
  return { file, lines: lines.length };
}

mkdirSync(folder, { recursive: true });
const labels = KEY_KINDS.map(({ label }) => spellingOf(label).replaceAll("#", "")).join("");
await writeEmptyModel(folder, `0123456789${LETTERS}:.${SCRIBBLE}${FOREIGN}${labels}${OTHER_SIGNS}`);

// A run that was interrupted goes on after its last whole lesson.
let lesson = 0;
while (existsSync(join(folder, `${lesson}.lstm`))) lesson++;
for (let next = lesson < lessons && writeLines(lesson); next; lesson++) {
  const lines = await next;
  next = lesson + 1 < lessons && writeLines(lesson + 1);
  const learningRate =
    LEARNING_RATE.first * (LEARNING_RATE.last / LEARNING_RATE.first) ** ((lesson / (lessons - 1)) ** 1.5);
  const from = lesson === 0 ? { network: NETWORK } : { lesson: String(lesson - 1) };
  const errors = await teach(folder, { ...lines, from, name: String(lesson), learningRate });
  rmSync(join(folder, lines.file));
  console.log(`Lesson ${lesson + 1} of ${lessons}, ${lines.lines} lines: ${errors}`);
}
await writeModel(folder, String(lessons - 1), resolve(values.out));
console.log(`Wrote ${values.out}. Delete ${folder} before you train anew.`);
