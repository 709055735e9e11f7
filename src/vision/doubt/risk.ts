/**
 * The one measure of doubt: the chance that a field is misread, from all that was measured about it. It is a sum of
 * small decision trees (gradient boosting), which `npm run train:doubt` fits to drawn pictures whose truth is known.
 */
import type { Reason } from "../reading.ts";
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

/** Attribution by ablation: the reason whose measures, set to their usual values, would lower the risk most. */
export function weightiestReason(measures: Measures, reasons: readonly Reason[]): Reason {
  // A coloured pen's stroke also looks like a cover and a blur, but the player knows it as a stroke.
  if ((measures.scribble ?? 0) > 0.1 && (measures.tintedInk ?? 0) > 0.4) return "drawn on";
  function oddsWithout(reason: Reason): number {
    const names = (Object.keys(measures) as MeasureName[]).filter((name) => MEASURES[name] === reason);
    const calmed = names.map((name) => [name, Math.min(measures[name] ?? 0, FOREST.usual[name] ?? 0)]);
    return logOddsOf({ ...measures, ...Object.fromEntries(calmed) });
  }
  const odds = reasons.map(oddsWithout);
  return reasons[odds.indexOf(Math.min(...odds))];
}
