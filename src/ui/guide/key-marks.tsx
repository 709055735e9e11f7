import { Fragment, type JSX } from "preact";
import type { Mark } from "./marks.ts";
import "./key-marks.css";

/** It fills the key that it lies in. The marks keep to the edges, so that the label stays in view. */
export function KeyMarks({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <span class={`key-marks ${marks.some(({ isNext }) => isNext) ? "has-next" : ""}`} aria-hidden="true">
      {marks.map(({ text, note, isNext }) => (
        // The space keeps 1 and 2 from being taken for 12 by whatever reads the text.
        <Fragment key={text + note}>
          {" "}
          <span class={`mark ${isNext ? "is-next" : ""}`}>
            {text}
            {note && <small> {note}</small>}
          </span>
        </Fragment>
      ))}
    </span>
  );
}
