/** Trains the OCR model, out of drawn fields alone. */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { FOREIGN, OTHER_SIGNS, SCRIBBLE, spellingOf } from "../../src/vision/recogniser.ts";
import { LETTERS } from "../drawing/levels.ts";
import { seeded, shuffled } from "../drawing/random.ts";
import { inParallel } from "../parallel.ts";
import type { TrainingLine } from "./lines.ts";
import { lstmfFile } from "./lstmf.ts";
import { progressOf } from "./progress.ts";
import type { ModelRecipe } from "./recipe.ts";
import { teach, writeEmptyModel, writeModel } from "./tesseract-tools.ts";

/** Returns the model's file. It goes on after the last whole lesson in `folder`, which must be this recipe's own. */
export async function trainModel(recipe: ModelRecipe, folder: string): Promise<string> {
  const { seed, network, lessons, looksInLesson, learningRate } = recipe;
  const labels = KEY_KINDS.map(({ label }) => spellingOf(label).replaceAll("#", "")).join("");
  await writeEmptyModel(folder, `0123456789${LETTERS}:.${SCRIBBLE}${FOREIGN}${labels}${OTHER_SIGNS}`);

  // One process draws the next lesson while Tesseract learns this one.
  const drawer = inParallel(new URL("inputs.ts", import.meta.url), 1);
  async function writeLines(lesson: number): Promise<{ file: string; lines: number }> {
    const batch = { seed, first: lesson * looksInLesson, count: looksInLesson };
    const lines: TrainingLine[] = await drawer.run(batch, { name: "linesOf" });
    const file = `${lesson}.lstmf`;
    writeFileSync(join(folder, file), lstmfFile(shuffled(seeded(lesson), lines)));
    return { file, lines: lines.length };
  }

  let lesson = 0;
  while (existsSync(join(folder, `${lesson}.lstm`))) lesson++;
  const tell = progressOf("Lesson", lesson, lessons);
  for (let next = lesson < lessons && writeLines(lesson); next; lesson++) {
    const lines = await next;
    next = lesson + 1 < lessons && writeLines(lesson + 1);
    const share = lesson / Math.max(1, lessons - 1);
    const errors = await teach(folder, {
      ...lines,
      from: lesson === 0 ? { network } : { lesson: String(lesson - 1) },
      name: String(lesson),
      learningRate: learningRate.first * (learningRate.last / learningRate.first) ** (share ** 2),
    });
    rmSync(join(folder, lines.file));
    tell(`${lines.lines} lines, ${errors}`);
  }
  await drawer.destroy();
  const file = join(folder, "model.traineddata");
  await writeModel(folder, String(lessons - 1), file);
  return file;
}
