// What is recorded of a set of pictures, and how two such records compare.
import { createHash } from "node:crypto";
import { OUTCOMES } from "../pictures/judge.ts";

/** `marked` counts the exact readings that have a doubt. `misses` has every picture that is not exact and unmarked. */
export function recordOf(results) {
  const count = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const missed = results.filter(({ outcome, missesMust }) => outcome !== "exact" || missesMust);
  const pixels = createHash("sha256").update(results.map(({ fingerprint }) => fingerprint).join(""));
  return {
    pictures: results.length,
    fingerprint: pixels.digest("hex").slice(0, 16),
    exact: count("exact", "marked"),
    marked: count("marked"),
    silent: count("silent"),
    missedMusts: results.filter(({ missesMust }) => missesMust).length,
    misses: Object.fromEntries(
      missed.map(({ name, outcome, fields, missesMust }) => [
        name,
        [outcome, ...fields, ...(missesMust ? ["(misses its must)"] : [])].join(" "),
      ]),
    ),
  };
}

/** More is better in each. A miss that becomes exact but marked is a gain, so marks count by what they leave unmarked. */
const MERITS = {
  "fewer are exact": ({ exact }) => exact,
  "fewer are exact and unmarked": ({ exact, marked }) => exact - marked,
  "more are silently wrong": ({ silent }) => -silent,
  "more miss their must": ({ missedMusts }) => -missedMusts,
};

/** The ways in which a set has got worse. */
export const lossesFrom = (before, now) =>
  Object.keys(MERITS).filter((loss) => MERITS[loss](now) < MERITS[loss](before));

export const areSamePictures = (one, other) => one.pictures === other.pictures && one.fingerprint === other.fingerprint;

/** Each picture that is read otherwise than before, the worse ones first. */
export function changesFrom(before, now) {
  const rankOf = (miss) => OUTCOMES.indexOf(miss.split(" ")[0]) + Number(miss.endsWith("must)")) / 2;
  return Object.keys({ ...before.misses, ...now.misses })
    .map((name) => ({ name, was: before.misses[name] ?? "exact", is: now.misses[name] ?? "exact" }))
    .filter(({ was, is }) => was !== is)
    .map((change) => ({ ...change, gain: Math.sign(rankOf(change.was) - rankOf(change.is)) }))
    .sort((one, other) => one.gain - other.gain);
}
