/** Fits the measure of doubt, out of drawn pictures alone. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MEASURES, type MeasureName } from "../../src/vision/doubt/measures.ts";
import type { Forest } from "../../src/vision/doubt/risk.ts";
import { median } from "../../src/vision/pixels/plane.ts";
import { seeded } from "../drawing/random.ts";
import { inBatches } from "./batches.ts";
import { fitTrees } from "./boosting.ts";
import type { Example } from "./doubt-examples.ts";
import type { DoubtRecipe } from "./recipe.ts";

const PICTURES_IN_BATCH = 200;

/** Returns the trees' file. It keeps the batches that are in `folder` already, which must be this recipe's own. */
export async function trainDoubt(recipe: DoubtRecipe, model: string, folder: string): Promise<string> {
  const batches = await inBatches(
    "examplesOf",
    { seed: recipe.seed, count: recipe.pictures, model },
    PICTURES_IN_BATCH,
    folder,
  );
  const examples = batches.flatMap((batch): Example[] => JSON.parse(readFileSync(batch, "utf8")));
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
