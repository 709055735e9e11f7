// Makes the OCR model, the doubt's trees and their manifest from a seed. See docs/model.md.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InvalidArgumentError, program } from "commander";
import {
  type Entry,
  FILES,
  hashOf,
  hashOfFile,
  type Manifest,
  misfitsOf,
  type Plan,
  planOfDoubt,
  planOfModel,
  readManifest,
  TOOLS,
} from "./manifest.ts";
import { DOUBT_RECIPE, MODEL_RECIPE } from "./recipe.ts";
import { troubleWithTools } from "./tools.ts";
import { trainDoubt } from "./train-doubt.ts";
import { trainModel } from "./train-model.ts";

/** Measured on two cores, for the estimate that a run begins with. */
const SECONDS_FOR = { drawingLook: 0.014, learningLook: 0.017, picture: 0.24 };

const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };

const { check, seed, epochs, looks, pictures, out, work } = program
  .name("npm run train --")
  .option("--check", "only say whether the trained files still fit the code")
  .option("--seed <number>", "the seed of all that is drawn", upTo(200), MODEL_RECIPE.seed)
  .option("--epochs <number>", "how often the model sees each line", upTo(100), MODEL_RECIPE.epochs)
  .option("--looks <number>", "how many looks the model learns from", upTo(1_000_000), MODEL_RECIPE.looks)
  .option("--pictures <number>", "how many pictures the doubt is fitted on", upTo(1_000_000), DOUBT_RECIPE.pictures)
  .option("--out <folder>", "where the files go, in place of the project", ".")
  .option("--work <folder>", "where an interrupted run is kept", join(tmpdir(), "calcsnap-training"))
  .parse()
  .opts();
const recipes = {
  model: { ...MODEL_RECIPE, seed, epochs, looks },
  doubt: { ...DOUBT_RECIPE, seed, pictures },
};
const pathOf = (name: keyof typeof FILES): string => resolve(out, FILES[name]);
const manifest = readManifest(pathOf("manifest"));
const workFolders: string[] = [];

/** Whether a trained file is what its plan would give. It also says so. */
function fits<Recipe>(name: keyof Manifest, entry: Entry<Recipe> | undefined, plan: Plan<Recipe>): boolean {
  const misfits = misfitsOf(pathOf(name), entry, plan);
  console.log(`${FILES[name]} ${misfits.length > 0 ? `does not fit: ${misfits.join(", and ")}` : "fits the code"}.`);
  return misfits.length === 0;
}

/** The file that a plan gives. One that fits already is kept. */
async function made<Recipe>(
  name: keyof Manifest,
  entry: Entry<Recipe> | undefined,
  plan: Plan<Recipe>,
  seconds: number,
  train: (folder: string) => Promise<string>,
): Promise<{ file: string; entry: Entry<Recipe> }> {
  if (fits(name, entry, plan) && entry) return { file: pathOf(name), entry };
  // The folder is named for all that decides the result, so only the same run can go on in it.
  const folder = resolve(work, `${name}-${hashOf(JSON.stringify([plan, TOOLS])).slice(0, 16)}`);
  mkdirSync(folder, { recursive: true });
  workFolders.push(folder);
  console.log(`Training the ${name} in ${folder}. That takes about ${Math.ceil(seconds / 60)} min on two cores.`);
  const file = await train(folder);
  return { file, entry: { ...plan, tools: TOOLS, output: hashOfFile(file) as string } };
}

function withTools(folder: string): Promise<string> {
  const trouble = troubleWithTools();
  if (trouble) program.error(trouble);
  return trainModel(recipes.model, folder);
}

async function trainAll(): Promise<void> {
  const start = performance.now();
  const modelPlan = await planOfModel(recipes.model);
  const seconds = looks * (SECONDS_FOR.drawingLook + epochs * SECONDS_FOR.learningLook);
  const model = await made("model", manifest?.model, modelPlan, seconds, withTools);
  const doubtPlan = await planOfDoubt(recipes.doubt, model.file);
  const doubt = await made("doubt", manifest?.doubt, doubtPlan, pictures * SECONDS_FOR.picture, (folder) =>
    trainDoubt(recipes.doubt, model.file, folder),
  );
  // Only now, so that an interrupted run never leaves a model beside the doubt of another.
  for (const [name, { file }] of [["model", model] as const, ["doubt", doubt] as const]) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    copyFileSync(file, pathOf(name));
  }
  const written: Manifest = { model: model.entry, doubt: doubt.entry };
  writeFileSync(pathOf("manifest"), `${JSON.stringify(written, undefined, 2)}\n`);
  for (const folder of workFolders) rmSync(folder, { recursive: true });
  console.log(`Done in ${Math.ceil((performance.now() - start) / 60_000)} min. Judge the result with: npm run gate`);
}

async function checkAll(): Promise<void> {
  const modelFits = fits("model", manifest?.model, await planOfModel(recipes.model));
  const doubtFits = manifest && fits("doubt", manifest.doubt, await planOfDoubt(recipes.doubt, pathOf("model")));
  if (!modelFits || !doubtFits) program.error("Make them again with: npm run train");
}

await (check ? checkAll() : trainAll());
