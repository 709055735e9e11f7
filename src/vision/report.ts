import { buttonsOf } from "../calculator/draft.ts";
import type { Goal } from "../calculator/rules/level.ts";
import type { Portal } from "../calculator/rules/portal.ts";
import { doubtNames, type Reading } from "./reading.ts";

/** A reading in the shape of a level file. What could not be read at all is null, and among the doubts. */
export interface LevelReport {
  kind: "level";
  game: 1 | 2;
  level: number | null;
  start: number | null;
  goals: Goal[];
  moves: number | null;
  buttons: string[];
  portal?: Portal;
  stored?: number;
  /** Names such as `start` or `buttons.2`; `buttons` alone means that a key may be missing. */
  doubtful: string[];
}

export interface OtherReport {
  kind: Exclude<Reading["kind"], "level">;
  game?: 1 | 2;
  level?: number;
}

export type Report = LevelReport | OtherReport;

export function reportOf(reading: Reading): Report {
  if (reading.kind === "not-game") return { kind: reading.kind };
  if (reading.kind !== "level") return { kind: reading.kind, game: reading.game, level: reading.level };
  const { draft } = reading;
  const numberIn = (text: string): number | null => (text === "" ? null : Number(text));
  return {
    kind: reading.kind,
    game: reading.game,
    level: reading.level ?? null,
    start: numberIn(draft.start),
    goals: draft.goals.filter((goal) => goal !== "").map((goal) => (/^[A-Z]/.test(goal) ? goal : Number(goal))),
    moves: numberIn(draft.moves),
    buttons: buttonsOf(draft),
    ...(draft.portal && { portal: draft.portal }),
    ...(draft.stored !== "" && { stored: Number(draft.stored) }),
    doubtful: doubtNames(reading),
  };
}
