/** All the settings from which the trained files are made. See docs/model.md. */
import { LINE_HEIGHT } from "../../src/vision/cut/line.ts";

export interface ModelRecipe {
  seed: number;
  network: string;
  lessons: number;
  looksInLesson: number;
  /** It falls from lesson to lesson, slowly at first. */
  learningRate: { first: number; last: number };
}

export const MODEL_RECIPE: ModelRecipe = {
  seed: 1,
  // Three convolutions over blocks of 3 × 3 pixels, and one LSTM each way. ReLU would not survive the step to integers.
  network: `[1,${LINE_HEIGHT},0,1 S3,3 Ct3,3,32 Ct3,3,32 Mp2,1 S4,1 Ct1,3,96 Lbx48 O1c1]`,
  lessons: 26,
  looksInLesson: 2000,
  learningRate: { first: 0.0006, last: 0.00002 },
};

export interface DoubtRecipe {
  seed: number;
  pictures: number;
  trees: number;
  depth: number;
  learningRate: number;
}

export const DOUBT_RECIPE: DoubtRecipe = { seed: 1, pictures: 6000, trees: 220, depth: 5, learningRate: 0.14 };
