/** Tesseract's own training programs. */
import { execFile, spawnSync } from "node:child_process";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const TOOLS = ["lstmtraining", "combine_lang_model", "unicharset_extractor", "combine_tessdata"];
const EMPTY_MODEL = ["--traineddata", "empty/empty.traineddata"];

/** That of Debian 12. Another one may train as well, but would not give the same bytes. */
export const TESSERACT_VERSION = "5.3.0";

/** What is wrong with the programs that are installed, if anything is. */
export function troubleWithTools(): string | undefined {
  const answers = TOOLS.map((tool) => ({ tool, ...spawnSync(tool, ["--version"], { encoding: "utf8" }) }));
  const missing = answers.filter(({ error }) => error).map(({ tool }) => tool);
  if (missing.length > 0) return `${missing.join(", ")} could not be started`;
  const other = answers.find(({ stdout }) => !stdout.split(/\s/).includes(TESSERACT_VERSION));
  return other && `${other.tool} is version ${other.stdout.trim()}`;
}

/** Returns what the tool has logged. */
async function run(folder: string, tool: string, ...args: (string | number)[][]): Promise<string> {
  // Tesseract's threads only get in each other's way on so small a network.
  // Left to choose its vector instructions, it would round in another way on each processor.
  const env = { ...process.env, OMP_THREAD_LIMIT: "1", DOTPRODUCT: "fma" };
  const options = { cwd: folder, env, maxBuffer: 2 ** 28 };
  return (await promisify(execFile)(tool, args.flat().map(String), options)).stderr;
}

/** A model with no network yet, which only knows its signs. */
export async function writeEmptyModel(folder: string, signs: string): Promise<void> {
  // Tesseract never lists the last sign among the choices, so that one is a dummy.
  writeFileSync(join(folder, "signs.txt"), [...new Set(`${signs}~`)].join("\n"));
  await run(folder, "unicharset_extractor", ["--output_unicharset", "unicharset"], ["--norm_mode", 3], ["signs.txt"]);
  // It insists on this table of Chinese signs, and one line will do.
  writeFileSync(join(folder, "radical-stroke.txt"), "19968 1\n");
  mkdirSync(join(folder, "empty"), { recursive: true });
  const folders = ["--script_dir", ".", "--output_dir", "."];
  await run(folder, "combine_lang_model", ["--input_unicharset", "unicharset"], ["--lang", "empty"], folders);
}

export interface Lesson {
  /** A network's description, or the name of the earlier lesson to go on from. */
  from: { network: string } | { lesson: string };
  name: string;
  /** The file of lines, and how many it holds. */
  file: string;
  lines: number;
  learningRate: number;
}

/** Shows the network each line once, and leaves it in `NAME.lstm`. Returns Tesseract's last word on its errors. */
export async function teach(folder: string, lesson: Lesson): Promise<string> {
  const { from, name, file, lines, learningRate } = lesson;
  writeFileSync(join(folder, "list.txt"), `${file}\n`);
  // What an interrupted run has left would be taken up halfway.
  rmSync(join(folder, "lesson"), { recursive: true, force: true });
  mkdirSync(join(folder, "lesson"));
  const log = await run(
    folder,
    "lstmtraining",
    EMPTY_MODEL,
    // In its first lesson it skips most lines that it gets right. Tesseract allows that only for a new network.
    "network" in from
      ? ["--net_spec", from.network, "--perfect_sample_delay", 3]
      : ["--continue_from", `${from.lesson}.lstm`],
    ["--learning_rate", learningRate, "--reset_learning_rate", "--max_iterations", lines, "--target_error_rate", 0],
    ["--train_listfile", "list.txt", "--model_output", "lesson/now"],
  );
  // Going on from a bare network, and not from a checkpoint, also starts the count of lines anew.
  await finish(folder, "lesson/now_checkpoint", "lesson/now.traineddata");
  await run(folder, "combine_tessdata", ["-e", "lesson/now.traineddata", "lesson/now.lstm"]);
  renameSync(join(folder, "lesson/now.lstm"), join(folder, `${name}.lstm`));
  return log.match(/BCER train=[\d.]+%, BWER train=[\d.]+%/g)?.at(-1) ?? "";
}

function finish(folder: string, from: string, to: string, ...flags: string[]): Promise<string> {
  return run(
    folder,
    "lstmtraining",
    EMPTY_MODEL,
    ["--stop_training", "--continue_from", from, "--model_output", to],
    flags,
  );
}

/** With its weights as bytes, which is what the app's engine runs. */
export async function writeModel(folder: string, lesson: string, file: string): Promise<void> {
  await finish(folder, `${lesson}.lstm`, file, "--convert_to_int");
}
