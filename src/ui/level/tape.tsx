import type { JSX } from "preact";
import type { Step } from "../../calculator/solver/steps.ts";
import { describeWhere } from "../../calculator/wording.ts";
import { KeyCap } from "../parts/key-cap.tsx";
import { Picked } from "./picked.tsx";

/** Presses one under another, each with the display after it. */
export function Tape({ start, steps }: { start: number; steps: readonly Step[] }): JSX.Element {
  return (
    <div class="tape lcd">
      <p>
        <small>Start</small> <b>{start}</b>
      </p>
      <ol>
        {steps.map((step, index) => (
          <li key={index}>
            <span class="press">
              {step.hold && <span class="hold">Hold</span>} <KeyCap label={step.shown} />{" "}
              {step.place && (
                <Picked label={step.shown} display={steps[index - 1]?.display ?? start} place={step.place} />
              )}
            </span>{" "}
            <b>
              <span class="spoken">shows </span>
              {step.display}
            </b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Presses side by side, where there is no room for their displays. */
export function Presses({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <span class="small-keys">
      {steps.map(({ shown, hold, place }, index) => (
        <span key={index}>
          {hold && <small>hold </small>}
          <KeyCap label={shown} />
          {place && <small title={describeWhere(shown, place)}> place {place}</small>}{" "}
        </span>
      ))}
    </span>
  );
}
