/**
 * Gradient-boosted decision trees with logistic loss and Newton steps, as in XGBoost, on binned values. No JavaScript
 * library offers monotone constraints, and those matter here: more of a flaw must never mean less doubt, also on real
 * pictures that are unlike any drawn one.
 */
import { MEASURES, type MeasureName } from "../../src/vision/doubt/measures.ts";
import { outputOf, type Tree } from "../../src/vision/doubt/risk.ts";
import type { Random } from "../drawing/random.ts";
import type { Example } from "./doubt-examples.ts";
import type { DoubtRecipe } from "./recipe.ts";

const BINS = 48;
/** The share of the measures that each branch may choose from. It keeps the forest from leaning on a few. */
const MEASURES_SHARE = 0.5;
/** Pulls each leaf toward 0. */
const RIDGE = 3;
/** The weight of examples that a leaf needs. Those that seem safe weigh next to nothing, and rare damage lies among them. */
const LEAST_WEIGHT = 1;

interface Binned {
  name: MeasureName;
  limits: number[];
  /** For each example, how many of the limits its value is above. */
  bins: Uint8Array;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

function binned(name: MeasureName, examples: readonly Example[]): Binned {
  const values = examples.map(({ measures }) => measures[name] ?? 0);
  const given = Float64Array.from(values.filter((value) => value > 0)).sort();
  // The bins get finer toward the top, where the few flawed fields are.
  const quantiles = Array.from(
    { length: BINS },
    (_, bin) => given[Math.floor(given.length * (1 - (1 - bin / BINS) ** 2))],
  );
  const limits = [...new Set([0, ...quantiles.filter(Number.isFinite).map(rounded)])];
  return { name, limits, bins: Uint8Array.from(values, (value) => limits.filter((limit) => value > limit).length) };
}

export function fitTrees(examples: readonly Example[], recipe: DoubtRecipe, random: Random): Tree[] {
  const columns = (Object.keys(MEASURES) as MeasureName[]).map((name) => binned(name, examples));
  const wrong = examples.filter(({ isWrong }) => isWrong).length;
  const trees: Tree[] = [rounded(Math.log((wrong + 1) / (examples.length - wrong + 1)))];
  const [logOdds, gradients, hessians] = [0, 1, 2].map(() => new Float64Array(examples.length));

  /** Its leaves stay between `low` and `high`, which is what keeps the tree monotone. */
  function grow(rows: readonly number[], depth: number, low: number, high: number): Tree {
    const [gradient, hessian] = [gradients, hessians].map((values) => rows.reduce((sum, row) => sum + values[row], 0));
    const leafOf = (gradient: number, hessian: number): number =>
      Math.max(low, Math.min(high, gradient / (hessian + RIDGE)));
    const gainOf = (gradient: number, hessian: number): number =>
      leafOf(gradient, hessian) * (2 * gradient - (hessian + RIDGE) * leafOf(gradient, hessian));
    let best: { column: Binned; bin: number; gain: number; middle: number } | undefined;
    for (const column of depth < recipe.depth ? columns.filter(() => random.chance(MEASURES_SHARE)) : []) {
      const [binGradients, binHessians] = [0, 1].map(() => new Float64Array(column.limits.length + 1));
      for (const row of rows) {
        binGradients[column.bins[row]] += gradients[row];
        binHessians[column.bins[row]] += hessians[row];
      }
      for (let bin = 0, gradientBelow = 0, hessianBelow = 0; bin < column.limits.length; bin++) {
        gradientBelow += binGradients[bin];
        hessianBelow += binHessians[bin];
        const [below, above] = [
          leafOf(gradientBelow, hessianBelow),
          leafOf(gradient - gradientBelow, hessian - hessianBelow),
        ];
        if (Math.min(hessianBelow, hessian - hessianBelow) < LEAST_WEIGHT || (MEASURES[column.name] && above < below))
          continue;
        const gain =
          gainOf(gradientBelow, hessianBelow) +
          gainOf(gradient - gradientBelow, hessian - hessianBelow) -
          gainOf(gradient, hessian);
        if (gain > (best?.gain ?? 1)) best = { column, bin, gain, middle: (below + above) / 2 };
      }
    }
    if (!best) return Number((recipe.learningRate * leafOf(gradient, hessian)).toFixed(3));
    const { column, bin, middle } = best;
    const isMonotone = MEASURES[column.name] !== undefined;
    return [
      column.name,
      column.limits[bin],
      grow(
        rows.filter((row) => column.bins[row] <= bin),
        depth + 1,
        low,
        isMonotone ? middle : high,
      ),
      grow(
        rows.filter((row) => column.bins[row] > bin),
        depth + 1,
        isMonotone ? middle : low,
        high,
      ),
    ];
  }

  const all = examples.map((_, row) => row);
  while (trees.length <= recipe.trees) {
    examples.forEach(({ measures, isWrong }, row) => {
      logOdds[row] += outputOf(trees[trees.length - 1], measures);
      const risk = 1 / (1 + Math.exp(-logOdds[row]));
      [gradients[row], hessians[row]] = [Number(isWrong) - risk, risk * (1 - risk)];
    });
    trees.push(grow(all, 0, -4, 4));
  }
  return trees;
}
