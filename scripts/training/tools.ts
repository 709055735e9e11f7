/** The programs that training runs: Python with PyTorch teaches the network, and Tesseract's tools wrap it as a model. */
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const NETWORK_FOLDER = fileURLToPath(new URL("network", import.meta.url));

/** Other versions may train as well, but would not give the same bytes. Tesseract's is that of Debian 12. */
export const VERSIONS = {
  tesseract: "5.3.0",
  pytorch: /pytorch-cpu=(\S+)/.exec(readFileSync(join(NETWORK_FOLDER, "environment.yml"), "utf8"))?.[1] as string,
};

const PYTHON = process.env.PYTHON ?? "python3";
const TESSERACT_TOOLS = ["unicharset_extractor", "combine_lang_model", "combine_tessdata"];

/** What is wrong with the programs that are installed, if anything is. */
export function troubleWithTools(): string | undefined {
  const wordsOf = (program: string, ...args: string[]): string[] =>
    spawnSync(program, args, { encoding: "utf8" }).stdout?.split(/[\s+]/) ?? [];
  const lacking = TESSERACT_TOOLS.find((tool) => !wordsOf(tool, "--version").includes(VERSIONS.tesseract));
  if (lacking)
    return `Training needs ${lacking} of Tesseract ${VERSIONS.tesseract}. On Debian 12: sudo apt-get install tesseract-ocr`;
  if (!wordsOf(PYTHON, "-c", "import numpy, torch; print(torch.__version__)").includes(VERSIONS.pytorch))
    return `Training needs NumPy and PyTorch ${VERSIONS.pytorch}, which ${PYTHON} does not have. See docs/model.md.`;
  return undefined;
}

/** Leaves `model.lstm` in the folder. `network/learn.py` says what a task holds. */
export async function learn(folder: string, task: object): Promise<void> {
  writeFileSync(join(folder, "task.json"), JSON.stringify(task));
  const python = spawn(PYTHON, ["-uB", join(NETWORK_FOLDER, "learn.py")], { cwd: folder, stdio: "inherit" });
  const [status] = await once(python, "exit");
  if (status !== 0) throw new Error("The network has not finished learning.");
}

/** Joins the folder's `model.lstm` with the tables of its signs, and returns the file. */
export async function wrapModel(folder: string, signs: readonly string[]): Promise<string> {
  const run = (tool: string, ...args: string[][]): Promise<unknown> =>
    promisify(execFile)(tool, args.flat(), { cwd: folder });
  writeFileSync(join(folder, "signs.txt"), signs.join("\n"));
  await run("unicharset_extractor", ["--output_unicharset", "unicharset"], ["--norm_mode", "3"], ["signs.txt"]);
  // It insists on this table of Chinese signs, and one line will do.
  writeFileSync(join(folder, "radical-stroke.txt"), "19968 1\n");
  mkdirSync(join(folder, "empty"), { recursive: true });
  const folders = ["--script_dir", ".", "--output_dir", "."];
  // With --pass_through_recoder, Tesseract would mislabel the choices that it gives for each column.
  await run("combine_lang_model", ["--input_unicharset", "unicharset"], ["--lang", "empty"], folders);
  const file = join(folder, "model.traineddata");
  copyFileSync(join(folder, "empty/empty.traineddata"), file);
  await run("combine_tessdata", ["-o", file, "model.lstm"]);
  return file;
}
