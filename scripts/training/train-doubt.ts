// Fits the measure of doubt from a seed, out of drawn pictures alone. Run it after the model or the reader has changed.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { startEngineThread } from "../../src/node/engine-thread.ts";
import { Ocr } from "../../src/ocr/ocr.ts";
import { MEASURES, type MeasureName } from "../../src/vision/doubt/measures.ts";
import type { Forest } from "../../src/vision/doubt/risk.ts";
import { median } from "../../src/vision/pixels/plane.ts";
import { seeded } from "../drawing/random.ts";
import { fitTrees } from "./boosting.ts";
import { damagedPicture, type Example, examplesIn } from "./doubt-examples.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "2" },
    pictures: { type: "string", default: "5600" },
    out: { type: "string", default: "src/vision/doubt/trees.json" },
  },
});
const [seed, pictures] = [Number(values.seed), Number(values.pictures)];
/** So that one picture is drawn while another is read. */
const AT_ONCE = 4;

const ocr = new Ocr(startEngineThread);
const examples: Example[] = [];
for (let first = 0; first < pictures; first += AT_ONCE) {
  const batch = Array.from({ length: AT_ONCE }, async (_, next) =>
    examplesIn(await damagedPicture(seeded(seed * 1e7 + first + next)), ocr.recognise),
  );
  examples.push(...(await Promise.all(batch)).flat());
  if (first % 1000 === 0) console.log(`${first} of ${pictures} pictures`);
}

const right = examples.filter(({ isWrong }) => !isWrong);
const usualOf = (name: MeasureName): number =>
  Number(median(right.flatMap(({ measures }) => measures[name] ?? [])).toPrecision(3)) || 0;
const usual = Object.fromEntries((Object.keys(MEASURES) as MeasureName[]).map((name) => [name, usualOf(name)]));
const forest: Forest = { usual, trees: fitTrees(examples, seeded(seed)) };
writeFileSync(values.out, `${JSON.stringify(forest).replaceAll("]],[", "]],\n[")}\n`);
console.log(
  `Fitted ${examples.length} fields, of which ${examples.length - right.length} were misread. Wrote ${values.out}`,
);
