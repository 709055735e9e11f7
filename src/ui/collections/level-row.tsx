import type { JSX } from "preact";
import type { Draft } from "../../calculator/draft.ts";
import { findKey } from "../../calculator/rules/key.ts";
import { goalsOf } from "../../coach/level/puzzle.ts";
import { openGoals } from "../../coach/level/record.ts";
import { t } from "../../words/say.ts";
import { Button } from "../controls/button.tsx";
import { usePicture } from "../controls/use-picture.ts";
import { isInDoubt, type ListedLevel } from "./collections.ts";
import { discardLevel } from "./discard.ts";
import "./level-row.css";

export function nameOfLevel(draft: Draft): string {
  return draft.level === undefined
    ? t("level.goal", { goal: goalsOf(draft).join(", ") || "?" })
    : t("level.numbered", { number: draft.level });
}

interface LevelRowProps {
  listed: ListedLevel;
  /** Whether it has a bin. */
  isDeletable?: boolean;
  /** Its place in a file, which names a level that has no number. */
  place?: number;
  onOpen: () => void;
}

/** It shows no labels in a row, which would look like an answer. */
export function LevelRow({ listed, isDeletable = true, place, onOpen }: LevelRowProps): JSX.Element {
  const { puzzle: draft, entry } = listed;
  const picture = usePicture(entry?.record.source);
  const name = draft.level === undefined && place ? t("level.place", { number: place }) : nameOfLevel(draft);
  const facts = [
    t("level.start", { start: draft.start || "?" }),
    (draft.level ?? place) !== undefined && t("level.andGoal", { goal: goalsOf(draft).join(", ") || "?" }),
    /^\d+$/.test(draft.moves) && t("level.moves", { moves: Number(draft.moves) }),
    entry && goalsOf(draft).length > 0 && openGoals(entry.record).length === 0 && `✓ ${t("play.goalWon")}`,
    isInDoubt(listed) && t("doubt.short"),
  ];
  return (
    <li>
      <button type="button" class="level-summary" onClick={onOpen}>
        {picture ? <img class="thumbnail" src={picture.url} alt="" /> : <Sketch draft={draft} />}
        <span>
          <strong>{name}</strong> <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      {entry && isDeletable && (
        <Button
          look="quiet"
          icon="trash"
          once
          label={t("common.deleteNamed", { name })}
          onClick={() => discardLevel(entry, name)}
        />
      )}
    </li>
  );
}

/** For a level that has no picture: its keypad's colours. */
function Sketch({ draft }: { draft: Draft }): JSX.Element {
  return (
    <span class="thumbnail sketch">
      {draft.cells.slice(0, 9).map((label, cell) => (
        <i
          key={cell}
          style={label ? { background: `var(--key-${findKey(label)?.kind.colour ?? "unknown"})` } : undefined}
        />
      ))}
    </span>
  );
}
