import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FILES, hashOfFile, readManifest } from "../../scripts/training/manifest.ts";
import { DOUBT_RECIPE, MODEL_RECIPE } from "../../scripts/training/recipe.ts";
import { labelOf } from "../../src/calculator/rules/key.ts";
import { KEY_KINDS } from "../../src/calculator/rules/key-kinds.ts";
import { columnsIn } from "../../src/ocr/hocr.ts";
import { textsIn, withAnyCaption } from "../../src/vision/beam-search.ts";
import { spellingOf } from "../../src/vision/recogniser.ts";

/** A model's file starts with a count and a table of where its parts lie. One of them lists a sign on each line. */
function signsOfModel() {
  const file = readFileSync("public/ocr/calcsnap.traineddata");
  const SIGNS_PART = 21;
  const [from, to] = [SIGNS_PART, SIGNS_PART + 1].map((part) => Number(file.readBigInt64LE(4 + 8 * part)));
  return file
    .toString("utf8", from, to)
    .split("\n")
    .slice(1)
    .map((line) => line.split(" ")[0]);
}

it.each(KEY_KINDS)("the model has every sign of $label", (kind) => {
  const signs = signsOfModel();
  const lacking = [...spellingOf(labelOf({ kind, numbers: ["01234", "56789"] }))].filter(
    (sign) => !signs.includes(sign),
  );
  expect(lacking, `The model cannot read "${kind.label}". Run npm run train: see docs/model.md.`).toEqual([]);
});

it.each([
  ["model", MODEL_RECIPE],
  ["doubt", DOUBT_RECIPE],
])("the committed %s is the file of the manifest, made by the committed recipe", (name, recipe) => {
  const entry = readManifest(FILES.manifest)[name];
  expect([entry.output, entry.recipe], "Run npm run train: see docs/model.md.").toEqual([
    hashOfFile(FILES[name]),
    recipe,
  ]);
});

it("the doubt was fitted on readings of the committed model", () => {
  expect(readManifest(FILES.manifest).doubt.inputs.model).toBe(hashOfFile(FILES.model));
});

describe("a line's texts", () => {
  const columnsOf = (columns) =>
    columns.map((column) => Object.entries(column).map(([text, chance]) => ({ text, chance })));
  const textsOf = (...columns) => textsIn(columnsOf(columns));

  it("have a sign once however long it lasts, and twice only across a gap", () => {
    expect(textsOf({ 1: 1 }, { 1: 1 }, { "": 1 }, { 1: 1 }, { 2: 1 })).toEqual([{ text: "112", chance: 1 }]);
  });

  it("have one sign where the model wavers between O and 0", () => {
    expect(textsOf({ C: 1 }, { O: 1 }, { 0: 1 }, { "": 1 }, { 0: 1 })).toEqual([{ text: "CO0", chance: 1 }]);
  });

  it("add up all the paths that spell one text", () => {
    // The likeliest single path is two gaps.
    const [best, second] = textsOf({ 7: 0.4, "": 0.6 }, { 7: 0.4, "": 0.6 });
    expect([best.text, second.text]).toEqual(["7", ""]);
    expect(best.chance).toBeCloseTo(0.64);
  });

  it("keep the chance of a number whose caption is unsure", () => {
    const letter = { A: 0.25, H: 0.25, N: 0.25, "@": 0.25 };
    const columns = columnsOf([letter, { "": 1 }, letter, { "": 1 }, letter, { ":": 1 }, { 4: 1 }]);
    expect(textsIn(columns, withAnyCaption)).toEqual([{ text: "@:4", chance: 1 }]);
  });

  it("come from hOCR, with its escapes undone", () => {
    const choice = (percent, sign) =>
      `<span class='ocrx_cinfo' id='choice_1' title='x_confs ${percent}'>${sign}</span>`;
    const step = (...choices) => `<span class='ocrx_cinfo' id='timestep1_1_1'>\n${choices.join("\n")}</span>`;
    expect(columnsIn(step(choice(99, "")) + step(choice(75, "&lt;"), choice(25, "7")))).toEqual([
      [{ text: "", chance: 1 }],
      [
        { text: "<", chance: 0.75 },
        { text: "7", chance: 0.25 },
      ],
    ]);
  });
});
