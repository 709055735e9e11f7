import type { JSX } from "preact";
import type { Field } from "../../calculator/draft.ts";
import { inset } from "../../vision/geometry/shapes.ts";
import { CloseUp } from "../controls/close-up.tsx";
import { usePicture } from "../controls/use-picture.ts";
import { act, type Current } from "../current.ts";
import { DoubtPanel } from "../editor/doubt-panel.tsx";

/** A doubt, asked where the answer is. The editor's picture is not there, so it brings the part in question. */
export function Question({ open, field, onType }: { open: Current; field: Field; onType: () => void }): JSX.Element {
  const { source } = open.record;
  const picture = usePicture(source);
  const found = source?.evidence[field]?.box;
  return (
    <div class="card question stack tight">
      {picture && found && <CloseUp picture={picture} area={inset(found, -0.1)} />}
      <DoubtPanel
        entry={open}
        field={field}
        onAnswer={(puzzle, settles) => act({ type: "corrected", puzzle, settles })}
        onAnother={onType}
      />
    </div>
  );
}
