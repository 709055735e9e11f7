// Reads the gate's pictures, names each that is read otherwise than recorded, and fails if a set has got worse.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { hasShared } from "../support/shared.ts";
import { GATE_SETS } from "./gate-sets.ts";
import { readSets } from "./read-sets.ts";
import { areSamePictures, changesFrom, lossesFrom, recordOf } from "./record.ts";

const RECORD = "tests/accuracy/record.json";
const VERDICTS = { "-1": "worse ", 0: "other ", 1: "better" };

function stop(why) {
  console.error(why);
  process.exit(1);
}

const { values, positionals } = parseArgs({ options: { record: { type: "boolean" } }, allowPositionals: true });
const isWanted = (title) => positionals.every((word) => title.toLowerCase().includes(word.toLowerCase()));
const wanted = Object.entries(GATE_SETS).filter(([title]) => isWanted(title));
if (!hasShared) stop("The gate needs the pictures and levels in ../shared.");
if (wanted.length === 0) stop(`No set has that name. These are the sets:\n${Object.keys(GATE_SETS).join("\n")}`);

/** Prints how a set compares, and returns why it fails, if it does. */
function compare(title, before, now) {
  const figure = (name) =>
    `${now[name]} ${name}${before && before[name] !== now[name] ? ` (was ${before[name]})` : ""}`;
  console.log(`${title.padEnd(42)} of ${now.pictures}: ${["exact", "marked", "silent"].map(figure).join(", ")}`);
  if (!before) return values.record ? [] : ["it has no record yet"];
  if (!areSamePictures(before, now))
    return values.record ? [] : ["its pictures are not those of the record. If you have changed them, record them"];
  for (const { name, was, is, gain } of changesFrom(before, now))
    console.log(`    ${VERDICTS[gain]} ${name}: ${was} → ${is}`);
  return lossesFrom(before, now);
}

const recorded = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : {};
const [measured, failures] = [{}, []];
for await (const [title, results] of readSets(Object.fromEntries(wanted))) {
  measured[title] = recordOf(results);
  const losses = compare(title, recorded[title], measured[title]);
  if (losses.length > 0) failures.push(`  ${title}: ${losses.join(", ")}.`);
}

const latest = Object.fromEntries(Object.keys(GATE_SETS).map((title) => [title, measured[title] ?? recorded[title]]));
if (failures.length > 0)
  stop(`\nThe gate fails${values.record ? ", so nothing is recorded" : ""}:\n${failures.join("\n")}`);
if (values.record) writeFileSync(RECORD, `${JSON.stringify(latest, null, 2)}\n`);
const isUnrecorded = !values.record && JSON.stringify(latest) !== JSON.stringify(recorded);
console.log(`\nNo set has got worse.${isUnrecorded ? " Keep these figures with: npm run gate -- --record" : ""}`);
