import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Turn, turnsOf } from "../../calculator/play.ts";
import { KINDS } from "../../calculator/rules/key-kinds.ts";
import type { Level } from "../../calculator/rules/level.ts";
import { NOTHING } from "../../calculator/rules/position.ts";
import type { Sequence, Step } from "../../calculator/solver/steps.ts";
import { isPlain } from "../../calculator/working.ts";
import { cautionsFor, describeWhere } from "../../words/levels.ts";
import { t } from "../../words/say.ts";
import { Icon } from "../controls/icon.tsx";
import { KeyCap } from "../controls/key-cap.tsx";
import { act } from "../current.ts";
import { Digits } from "./digits.tsx";
import { Picked } from "./picked.tsx";
import { describePick, hasHold, nameOfPress } from "./press-words.ts";
import type { TimelineRow } from "./situation.ts";
import { Working } from "./working.tsx";
import "./timeline.css";

interface TimelineProps {
  level: Level;
  /** The display before the first row, and how many moves were made before that. */
  start: { display: number; after: number };
  rows: readonly TimelineRow[];
  /** Whether the last row is where the level is won. */
  endsAtGoal: boolean;
}

/** The presses from the start to the goal. A tap ticks one off, and each opens to show its working. */
export function Timeline({ level, start, rows, endsAtGoal }: TimelineProps): JSX.Element {
  const [opened, setOpened] = useState<number>();
  return (
    <div class="timeline lcd">
      <p class="origin">
        <small>{start.after > 0 ? t("play.after", { moves: start.after }) : t("editor.start")}</small>{" "}
        <Digits text={start.display} portal={level.portal} />
      </p>
      <ol>
        {rows.map((row) => {
          const { state, number, turn } = row;
          const isOpen = opened === number && turn !== undefined;
          const isGoal = endsAtGoal && row === rows.at(-1);
          return (
            <li
              key={number}
              class={`${state} ${isOpen ? "open" : ""} ${isGoal ? "goal" : ""}`}
              aria-current={state === "next" ? "step" : undefined}
            >
              <Tick row={row} isGoal={isGoal} />
              {turn && !isPlain(turn) && (
                <button
                  type="button"
                  class="why"
                  aria-label={t("play.why", { number, press: nameOfPress(turn) })}
                  aria-expanded={isOpen}
                  onClick={() => setOpened(isOpen ? undefined : number)}
                >
                  <Icon name={isOpen ? "close" : "why"} />
                </button>
              )}
              {isOpen && <Working level={level} turn={turn} />}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Tick({ row, isGoal }: { row: TimelineRow; isGoal: boolean }): JSX.Element {
  const { state, number, turn, label, shows = turn?.shows, actions } = row;
  const content = (
    <>
      <span class="stop" aria-hidden="true" data-number={number}>
        {state === "made" && <Icon name={row.isMistake ? "close" : "check"} />}
      </span>
      {turn ? <Press turn={turn} /> : label ? <KeyCap label={label} /> : <span class="secret">?</span>}{" "}
      <b class="shows" data-caption={isGoal ? t("editor.goal") : undefined}>
        {shows !== undefined && <span class="spoken">{t("play.shows")} </span>}
        {shows}
      </b>
    </>
  );
  if (actions.length === 0) return <div class="tick">{content}</div>;
  return (
    <button type="button" class="tick" data-once aria-pressed={state === "made"} onClick={() => act(...actions)}>
      {content}
    </button>
  );
}

function Press({ turn: { label, move, before } }: { turn: Turn }): JSX.Element {
  const stored = label === KINDS.store.label && !move.hold && before.memory !== NOTHING ? before.memory : undefined;
  return (
    <>
      <KeyCap label={label} hold={move.hold} />{" "}
      {stored !== undefined && <span class="pick">{t("press.appends", { number: stored })}</span>}
      {move.place > 0 && (
        <span class="pick">
          {describePick(label, before.display, move.place)}{" "}
          <Picked label={label} display={before.display} place={move.place} />
        </span>
      )}
    </>
  );
}

/** A way from a level's start, only to be looked at. */
export function SequenceTimeline({ level, sequence }: { level: Level; sequence: Sequence }): JSX.Element {
  const turns = turnsOf(level, sequence);
  const rows = turns.map((turn, at): TimelineRow => ({ state: "ahead", number: at + 1, turn, actions: [] }));
  return (
    <>
      <Timeline level={level} start={{ display: level.start, after: 0 }} rows={rows} endsAtGoal={false} />
      {cautionsFor(hasHold(turns), sequence.disputed, level.storeIsFree).map((caution) => (
        <p key={caution} class="note">
          {caution}
        </p>
      ))}
    </>
  );
}

/** Presses side by side, where there is no room for their displays. */
export function Presses({ steps }: { steps: readonly Step[] }): JSX.Element {
  return (
    <span class="small-keys">
      {steps.map(({ shown, hold, place }, index) => (
        <span key={index}>
          <KeyCap label={shown} hold={hold} />
          {place && <small> {describeWhere(shown, place)}</small>}{" "}
        </span>
      ))}
    </span>
  );
}
