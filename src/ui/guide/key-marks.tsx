import type { JSX } from "preact";
import type { Mark } from "./marks.ts";
import "./key-marks.css";

/** It fills the key that it lies in. The marks keep to the edges, so that the label stays in view. */
export function KeyMarks({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <span class={`key-marks ${marks.some(({ isNext }) => isNext) ? "has-next" : ""}`} aria-hidden="true">
      {marks.map(({ text, note, isNext }) => (
        <span key={text + note} class={`mark ${isNext ? "is-next" : ""}`}>
          {text}
          {note && <small> {note}</small>}
        </span>
      ))}
    </span>
  );
}
