/** Answers as the command line prints them in JSON and the library returns them. These shapes are public. */
import type { Solution } from "./solver/solve.ts";
import type { Step, Way } from "./solver/steps.ts";

export type StepReport = Pick<Step, "button" | "display" | "hold" | "place">;

export interface SolutionReport extends Omit<Solution, "steps"> {
  steps: StepReport[];
}

/** Leaves out what only our own screens need. */
export function reportWay<T extends Pick<Way, "steps">>(way: T): Omit<T, "steps"> & { steps: StepReport[] } {
  return { ...way, steps: way.steps.map(({ index: _index, shown: _shown, ...step }) => step) };
}
