/** The manifest says how each trained file was made, so that a file and the code cannot drift apart unseen. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { examplesOf, linesOf } from "./inputs.ts";
import type { DoubtRecipe, ModelRecipe } from "./recipe.ts";
import { NETWORK_FOLDER, VERSIONS } from "./tools.ts";

/** From the project's root, or from the folder that `--out` names. */
export const FILES = {
  model: "public/ocr/calcsnap.traineddata",
  doubt: "src/vision/doubt/trees.json",
  manifest: "public/ocr/trained.json",
};

/** All that decides a trained file. */
export interface Plan<Recipe> {
  recipe: Recipe;
  /** Hashes of what it learns from. */
  inputs: Record<string, string>;
}

export interface Entry<Recipe> extends Plan<Recipe> {
  tools: Record<string, string | undefined>;
  /** The hash of the file. */
  output: string;
}

export interface Manifest {
  model: Entry<ModelRecipe>;
  doubt: Entry<DoubtRecipe>;
}

/** How many looks and pictures stand for all. They take a few seconds. */
const SAMPLE = { looks: 60, pictures: 16 };

export const hashOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

export const hashOfFile = (file: string): string | undefined =>
  existsSync(file) ? hashOf(readFileSync(file)) : undefined;

export const readManifest = (file: string): Manifest | undefined =>
  existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;

export async function planOfModel(recipe: ModelRecipe): Promise<Plan<ModelRecipe>> {
  const lines = await linesOf({ seed: recipe.seed, first: 0, count: Math.min(SAMPLE.looks, recipe.looks) });
  return { recipe, inputs: { lines: hashOf(lines), code: hashOf(codeOfNetwork()) } };
}

/** Without its comments and empty lines, so that rewording a comment does not call for a new model. */
function codeOfNetwork(): string {
  const files = readdirSync(NETWORK_FOLDER).filter((name) => name.endsWith(".py"));
  const code = files.sort().map((name) => readFileSync(join(NETWORK_FOLDER, name), "utf8"));
  const lines = code
    .join("")
    .replace(/"""[\s\S]*?"""|#.*/g, "")
    .split("\n");
  return lines
    .map((line) => line.trimEnd())
    .filter((line) => line !== "")
    .join("\n");
}

export async function planOfDoubt(recipe: DoubtRecipe, model: string): Promise<Plan<DoubtRecipe>> {
  const count = Math.min(SAMPLE.pictures, recipe.pictures);
  const examples = await examplesOf({ seed: recipe.seed, first: 0, count, model });
  // The last digits of a logarithm or a power differ between versions of Node.
  const text = JSON.stringify(JSON.parse(examples), (_, value) =>
    typeof value === "number" ? value.toFixed(4) : value,
  );
  return { recipe, inputs: { model: hashOf(readFileSync(model)), measures: hashOf(text) } };
}

export const TOOLS = {
  ...VERSIONS,
  "tesseract.js-core": JSON.parse(readFileSync("node_modules/tesseract.js-core/package.json", "utf8")).version,
  node: process.versions.node,
  sharp: sharp.versions.sharp,
  libvips: sharp.versions.vips,
};

/** Why a file is not what a plan would give. There is no reason if it is. */
export function misfitsOf<Recipe>(file: string, entry: Entry<Recipe> | undefined, plan: Plan<Recipe>): string[] {
  if (!entry) return ["there is no manifest"];
  const changed = Object.keys(plan.inputs).filter((input) => plan.inputs[input] !== entry.inputs[input]);
  return [
    ...(hashOfFile(file) === entry.output ? [] : ["it is not the file that the manifest names"]),
    ...(JSON.stringify(entry.recipe) === JSON.stringify(plan.recipe) ? [] : ["its recipe has changed"]),
    ...changed.map((input) => `the ${input} that it learnt from would now be different`),
  ];
}
