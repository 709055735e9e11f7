import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkDraft } from "../../calculator/draft.ts";
import type { OpenLevel } from "../../coach/open-level.ts";
import type { Current } from "../current.ts";
import { EditView } from "../editor/edit-view.tsx";
import { useLayer } from "../parts/use-layer.ts";
import { PlayView } from "./play-view.tsx";
import { rejoin } from "./rejoin.ts";
import { useGuide } from "./use-guide.ts";
import "./level.css";

/** One calculator, which is either played or corrected. */
export function LevelScreen({ open }: { open: Current }): JSX.Element {
  const isComplete = Boolean(checkDraft(open.level.draft).level?.goals.length);
  /** While it is being corrected: the level as it was, if that could be played. */
  const [editing, setEditing] = useState<{ before?: OpenLevel } | undefined>(isComplete ? undefined : {});
  const guidance = useGuide(open.level);

  function finish(): void {
    setEditing(isComplete ? undefined : {});
    rejoin(editing?.before);
  }
  useLayer(editing?.before !== undefined, finish);
  return editing ? (
    <EditView open={open} guidance={guidance} onDone={isComplete ? finish : undefined} />
  ) : (
    <PlayView open={open} guidance={guidance} onEdit={() => setEditing({ before: open.level })} />
  );
}
