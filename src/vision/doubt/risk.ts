/**
 * The one measure of doubt: the chance that a field is misread, from all that was measured about it. It is a sum of
 * small decision trees (gradient boosting), which `npm run train` fits to drawn pictures whose truth is known.
 */
import { FLAWS, type Flaw } from "../reading.ts";
import { MEASURES, type MeasureName, type Measures } from "./measures.ts";
import fitted from "./trees.json" with { type: "json" };

/** A leaf holds what it adds to the log-odds. A branch goes on to its second tree if the measure is above the limit. */
export type Tree = number | [measure: MeasureName, limit: number, below: Tree, above: Tree];

export interface Forest {
  trees: Tree[];
  /** Each measure's usual value in a field that is read right. */
  usual: Measures;
}

const FOREST = fitted as Forest;

export function outputOf(tree: Tree, measures: Measures): number {
  let node = tree;
  while (typeof node !== "number") node = (measures[node[0]] ?? 0) > node[1] ? node[3] : node[2];
  return node;
}

function logOddsOf(measures: Measures): number {
  return FOREST.trees.reduce((sum: number, tree) => sum + outputOf(tree, measures), 0);
}

export function riskOf(measures: Measures): number {
  return 1 / (1 + Math.exp(-logOddsOf(measures)));
}

/** A flaw is named only if its measures make a misreading at least this many times as likely. */
const LEAST_WEIGHT = 3;

/** Attribution by ablation: the flaw whose measures, set to their usual values, would lower the risk most. */
export function weightiestFlaw(measures: Measures): Flaw | undefined {
  function oddsWithout(flaw: Flaw): number {
    const names = (Object.keys(measures) as MeasureName[]).filter((name) => MEASURES[name] === flaw);
    const calmed = names.map((name) => [name, Math.min(measures[name] ?? 0, FOREST.usual[name] ?? 0)]);
    return logOddsOf({ ...measures, ...Object.fromEntries(calmed) });
  }
  const odds = FLAWS.map(oddsWithout);
  const least = Math.min(...odds);
  return logOddsOf(measures) - least > Math.log(LEAST_WEIGHT) ? FLAWS[odds.indexOf(least)] : undefined;
}
