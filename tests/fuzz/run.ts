// The long run: npm run fuzz -- [--runs N] [--seed N] [parser...]
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { fuzz, PARSERS } from "./parsers.ts";

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "200000" }, seed: { type: "string", default: String(randomInt(1e9)) } },
  allowPositionals: true,
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];

console.log(`Seed ${seed}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARSERS)) {
  try {
    console.log(`${name}: no fault in ${runs} inputs, of which ${fuzz(PARSERS[name], { seed, runs })} were refused`);
  } catch (error) {
    console.error(`${name}: ${error.message}\n${error.cause?.stack ?? ""}`);
    process.exitCode = 1;
  }
}
