/** Fits the measure of doubt, out of drawn pictures alone. */
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEASURES, type MeasureName } from "../../src/vision/doubt/measures.ts";
import type { Forest } from "../../src/vision/doubt/risk.ts";
import { median } from "../../src/vision/pixels/plane.ts";
import { seeded } from "../drawing/random.ts";
import { inParallel } from "../parallel.ts";
import { fitTrees } from "./boosting.ts";
import type { Example } from "./doubt-examples.ts";
import { progressOf } from "./progress.ts";
import type { DoubtRecipe } from "./recipe.ts";

const PICTURES_IN_BATCH = 200;

/** Returns the trees' file. It keeps the batches that are in `folder` already, which must be this recipe's own. */
export async function trainDoubt(recipe: DoubtRecipe, model: string, folder: string): Promise<string> {
  const examples = await examplesFor(recipe, model, folder);
  const right = examples.filter(({ isWrong }) => !isWrong);
  console.log(`Fitting ${examples.length} fields, of which ${examples.length - right.length} were misread.`);
  const usualOf = (name: MeasureName): number =>
    Number(median(right.flatMap(({ measures }) => measures[name] ?? [])).toPrecision(3)) || 0;
  const usual = Object.fromEntries((Object.keys(MEASURES) as MeasureName[]).map((name) => [name, usualOf(name)]));
  const forest: Forest = { usual, trees: fitTrees(examples, recipe, seeded(recipe.seed)) };
  const file = join(folder, "trees.json");
  writeFileSync(file, `${JSON.stringify(forest).replaceAll("]],[", "]],\n[")}\n`);
  return file;
}

async function examplesFor({ seed, pictures }: DoubtRecipe, model: string, folder: string): Promise<Example[]> {
  const batches = Array.from({ length: Math.ceil(pictures / PICTURES_IN_BATCH) }, (_, index) => {
    const first = index * PICTURES_IN_BATCH;
    return { file: join(folder, `${first}.json`), first, count: Math.min(PICTURES_IN_BATCH, pictures - first) };
  });
  const lacking = batches.filter(({ file }) => !existsSync(file));
  const tell = progressOf("Batch", batches.length - lacking.length, batches.length);
  const readers = inParallel(new URL("inputs.ts", import.meta.url));
  await Promise.all(
    lacking.map(async ({ file, first, count }) => {
      const examples: Example[] = await readers.run({ seed, first, count, model }, { name: "examplesOf" });
      writeFileSync(`${file}.part`, JSON.stringify(examples));
      renameSync(`${file}.part`, file);
      tell(`${count} pictures`);
    }),
  );
  await readers.destroy();
  return batches.flatMap(({ file }): Example[] => JSON.parse(readFileSync(file, "utf8")));
}
