import { expect, it } from "vitest";
import { quote } from "../../src/input/text.ts";
import { fuzz, PARSERS } from "../fuzz/parsers.ts";
import { SEED } from "../support/levels.ts";

const RUNS = 500;

it.each(Object.keys(PARSERS))("damaged %s are understood, or refused in plain words", (name) => {
  const refused = fuzz(PARSERS[name], { seed: SEED, runs: RUNS });
  // Inputs that all pass, or all fail, would test little.
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(0.95 * RUNS);
});

it("a quote stays short, though its control characters are spelled out", () => {
  expect(quote("\t".repeat(50))).toBe(`"${"\\u0009".repeat(10)}…"`);
});
