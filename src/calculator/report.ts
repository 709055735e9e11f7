/** Answers as the command line prints them in JSON and the library returns them. These shapes are public. */
import type { Solution } from "./solver/solve.ts";
import type { Sequence, Step } from "./solver/steps.ts";

export type StepReport = Pick<Step, "button" | "display" | "hold" | "place">;

export interface SolutionReport extends Omit<Solution, "steps"> {
  steps: StepReport[];
}

/** Leaves out what only our own screens need. */
export function reportSequence<T extends Pick<Sequence, "steps">>(
  sequence: T,
): Omit<T, "steps"> & { steps: StepReport[] } {
  return { ...sequence, steps: sequence.steps.map(({ index: _index, shown: _shown, ...step }) => step) };
}
