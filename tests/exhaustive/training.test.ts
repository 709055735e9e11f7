// Very short runs of `npm run train`. They need PyTorch and Tesseract's tools.
import { appendFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { expect, it } from "vitest";
import { DOUBT_RECIPE } from "../../scripts/training/recipe.ts";
import { troubleWithTools } from "../../scripts/training/tools.ts";
import { trainDoubt } from "../../scripts/training/train-doubt.ts";
import { folderWith } from "../support/scratch.ts";

const MODEL = "public/ocr/calcsnap.traineddata";
const FILES = [MODEL, "src/vision/doubt/trees.json", "public/ocr/trained.json"];
const SHORT = ["--epochs", "3", "--looks", "20", "--pictures", "2"];

function train(folder, out, args = [], options = {}) {
  const places = ["--work", join(folder, "work"), "--out", join(folder, out)];
  const script = ["--import", "tsx", "scripts/training/train.ts"];
  return execa(process.execPath, [...script, ...SHORT, ...places, ...args], { reject: false, ...options });
}

it.skipIf(troubleWithTools())(
  "a seed gives the same bytes, also after an interruption, and another seed does not go on from it",
  { timeout: 400_000 },
  async () => {
    const folder = folderWith({});
    const filesIn = (out) => FILES.map((file) => readFileSync(join(folder, out, file), "base64"));
    expect((await train(folder, "whole")).stdout).toMatch(/takes about \d+ min.*Epoch 1 of 3.*Done in/s);
    expect(readdirSync(join(folder, "work"))).toEqual([]);

    const interrupted = train(folder, "resumed", [], { detached: true });
    for await (const line of interrupted) if (line.startsWith("Epoch 1")) process.kill(-interrupted.pid, "SIGKILL");
    expect((await train(folder, "other", ["--seed", "2"])).stdout).toContain("Epoch 1 of 3");
    expect((await train(folder, "resumed")).stdout).toMatch(/^(?!.*Epoch 1).*Epoch 3 of 3/s);
    expect(filesIn("resumed")).toEqual(filesIn("whole"));
    expect(filesIn("other")[0]).not.toEqual(filesIn("whole")[0]);

    expect(await train(folder, "whole", ["--check"])).toMatchObject({ exitCode: 0 });
    appendFileSync(join(folder, "whole", FILES[1]), " ");
    const check = await train(folder, "whole", ["--check", "--seed", "2"]);
    expect([check.exitCode, ...check.stdout.split("\n")]).toEqual([
      1,
      expect.stringContaining("recipe has changed, and the lines that it learnt from would now be different"),
      expect.stringContaining("it is not the file that the manifest names"),
    ]);
  },
);

it("the doubt is fitted to the same bytes twice", async () => {
  const folder = folderWith({});
  const fitted = [];
  for (const run of ["one", "other"]) {
    mkdirSync(join(folder, run));
    const file = await trainDoubt({ ...DOUBT_RECIPE, pictures: 20, trees: 5 }, resolve(MODEL), join(folder, run));
    fitted.push(readFileSync(file, "utf8"));
  }
  expect(fitted[0]).toBe(fitted[1]);
  expect(JSON.parse(fitted[0]).trees.some(Array.isArray)).toBe(true);
});

it.skipIf(troubleWithTools()).each([
  [{ PATH: "" }, /needs unicharset_extractor of Tesseract 5\.3\.0/],
  [{ PYTHON: "no-python" }, /needs NumPy and PyTorch \d[\d.]+, which no-python does not have/],
])("with %o, it names the version that it needs", async (env, complaint) => {
  const { exitCode, stderr } = await train(folderWith({}), "out", [], { env });
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(complaint)]);
});
