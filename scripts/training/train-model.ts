/** Trains the OCR model, out of drawn fields alone. */
import { LINE_HEIGHT } from "../../src/vision/cut/line.ts";
import { inBatches } from "./batches.ts";
import { SIGNS } from "./line-files.ts";
import type { ModelRecipe } from "./recipe.ts";
import { learn, wrapModel } from "./tools.ts";

const LOOKS_IN_BATCH = 1000;

/** Returns the model's file. It goes on from what is in `folder`, which must be this recipe's own. */
export async function trainModel(recipe: ModelRecipe, folder: string): Promise<string> {
  const files = await inBatches("linesOf", { seed: recipe.seed, count: recipe.looks }, LOOKS_IN_BATCH, folder);
  await learn(folder, { ...recipe, files, height: LINE_HEIGHT, outputs: SIGNS.length + 2 });
  return wrapModel(folder, SIGNS);
}
