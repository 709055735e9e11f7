import type { JSX } from "preact";
import { buttonsOf } from "../../calculator/draft.ts";
import type { LevelRecord } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { printedLabel } from "../parts/key-cap.tsx";
import { usePicture } from "../parts/use-picture.ts";

/** The picture with what the timeline does not show of its reading, so that a confident misreading can be noticed. */
export function AsRead({ record, onCheck }: { record: LevelRecord; onCheck: () => void }): JSX.Element | null {
  const picture = usePicture(record.source);
  if (!picture) return null;
  const keys = buttonsOf(record.puzzle).map(printedLabel).join(", ");
  return (
    <button type="button" class="as-read" onClick={onCheck}>
      <img class="level-picture" src={picture.url} alt="" />
      <span>
        <b>{t("doubt.matches")}</b>{" "}
        <small>
          {t("level.moves", { moves: Number(record.puzzle.moves) })} · {t("level.keys", { keys })}
        </small>
      </span>
    </button>
  );
}
