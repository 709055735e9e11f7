/** All the settings from which the trained files are made. See docs/model.md. */

export interface ModelRecipe {
  seed: number;
  looks: number;
  /** The depth of each layer of `network/network.py`. */
  network: { strokes: number; column: number; neighbours: number[]; memory: number };
  epochs: number;
  linesInStep: number;
  learningRate: number;
  weightDecay: number;
}

export const MODEL_RECIPE: ModelRecipe = {
  seed: 1,
  looks: 48_000,
  network: { strokes: 48, column: 128, neighbours: [96, 96], memory: 48 },
  epochs: 3,
  linesInStep: 128,
  learningRate: 0.004,
  weightDecay: 0.03,
};

export interface DoubtRecipe {
  seed: number;
  pictures: number;
  trees: number;
  depth: number;
  learningRate: number;
}

export const DOUBT_RECIPE: DoubtRecipe = { seed: 1, pictures: 7000, trees: 450, depth: 5, learningRate: 0.08 };
