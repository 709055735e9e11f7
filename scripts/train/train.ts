// Makes the OCR model from a seed, out of drawn pictures alone. See docs/model.md.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { LINE_HEIGHT } from "../../src/vision/cut/line.ts";
import { SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { seeded } from "../../tests/pictures/random.ts";
import { linesOfPicture } from "./lines.ts";
import { lstmfEntry, lstmfFile } from "./lstmf.ts";
import { LETTERS } from "./texts.ts";

/** Three convolutions over blocks of 3 × 3 pixels, and one LSTM each way. ReLU would not survive the step to integers. */
const NETWORK = `[1,${LINE_HEIGHT},0,1 S3,3 Ct3,3,32 Ct3,3,32 Mp2,1 S4,1 Ct1,3,96 Lbx48 O1c1]`;
/** The learning rate, and how many lines are shown at it for each picture that was drawn. */
const SCHEDULE = [
  [0.0005, 5],
  [0.00018, 7],
  [0.00005, 6],
];
const PICTURES_A_FILE = 500;
const TOOLS = ["lstmtraining", "combine_lang_model", "unicharset_extractor", "combine_tessdata"];

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    pictures: { type: "string", default: "20000" },
    out: { type: "string", default: "public/ocr/calcsnap.traineddata" },
  },
});
const [seed, pictures] = [Number(values.seed), Number(values.pictures)];

const missing = TOOLS.filter((tool) => spawnSync(tool, ["--version"]).error);
if (missing.length > 0) {
  console.error(`Training needs ${missing.join(", ")}. On Debian or Ubuntu: sudo apt-get install tesseract-ocr`);
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), "calcsnap-train-"));
const write = (name, content) => writeFileSync(join(folder, name), content);
// Tesseract's threads only get in each other's way on so small a network.
const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
const run = (tool, ...args) => execFileSync(tool, args.flat().map(String), { cwd: folder, env, stdio: "inherit" });

async function writeLines() {
  const files = [];
  for (let first = 0; first < pictures; first += PICTURES_A_FILE) {
    const entries = [];
    // A few at a time, so that drawing and cutting each keep a core busy.
    for (let index = first; index < Math.min(pictures, first + PICTURES_A_FILE); index += 4) {
      const lines = await Promise.all([0, 1, 2, 3].map((next) => linesOfPicture(seeded(seed * 1e6 + index + next))));
      entries.push(...(await Promise.all(lines.flat().map(lstmfEntry))));
    }
    files.push(`${first}.lstmf`);
    write(files.at(-1), lstmfFile(entries));
    console.log(`${entries.length} lines from the pictures after ${first}`);
  }
  write("lines.txt", files.join("\n"));
}

function writeEmptyModel() {
  const labels = KEY_KINDS.map(({ label }) => spellingOf(label).replaceAll("#", ""));
  // Tesseract never lists the last sign among the choices, so that one is a dummy.
  write("signs.txt", [...new Set(`0123456789${LETTERS}:.${SCRIBBLE}${labels.join("")}~`)].join("\n"));
  run("unicharset_extractor", ["--output_unicharset", "unicharset"], ["--norm_mode", 3], "signs.txt");
  // It insists on this table of Chinese signs, and one line will do.
  write("radical-stroke.txt", "19968 1\n");
  mkdirSync(join(folder, "empty"));
  const folders = ["--script_dir", ".", "--output_dir", "."];
  run("combine_lang_model", ["--input_unicharset", "unicharset"], ["--lang", "empty"], folders);
}

function train() {
  const signs = ["--traineddata", "empty/empty.traineddata"];
  let from = ["--net_spec", NETWORK];
  for (const [stage, [rate, lines]] of SCHEDULE.entries()) {
    const lesson = ["--learning_rate", rate, "--reset_learning_rate", "--max_iterations", lines * pictures];
    const never = ["--target_error_rate", 0];
    run("lstmtraining", signs, from, lesson, never, ["--train_listfile", "lines.txt"], ["--model_output", stage]);
    // Going on from a bare network, not from a checkpoint, also starts the count of lines anew.
    run(
      "lstmtraining",
      signs,
      "--stop_training",
      ["--continue_from", `${stage}_checkpoint`],
      ["--model_output", `${stage}.traineddata`],
    );
    run("combine_tessdata", "-e", `${stage}.traineddata`, `${stage}.lstm`);
    from = ["--continue_from", `${stage}.lstm`];
  }
  run("lstmtraining", signs, from, "--stop_training", "--convert_to_int", ["--model_output", resolve(values.out)]);
}

await writeLines();
writeEmptyModel();
train();
rmSync(folder, { recursive: true });
console.log(`Wrote ${values.out}`);
