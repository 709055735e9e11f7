import { buttonsOf, cellOf, keyCells } from "../calculator/draft.ts";
import type { Goal } from "../calculator/rules/level.ts";
import type { Portal } from "../calculator/rules/portal.ts";
import { doubtfulFields, type LevelReading, type Reading, type Reason } from "./reading.ts";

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
  /** Why each of those is doubtful. */
  reasons: Record<string, Reason>;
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
    ...doubtsIn(reading),
  };
}

export function doubtsIn({ draft, evidence }: LevelReading): Pick<LevelReport, "doubtful" | "reasons"> {
  const reasons: Record<string, Reason> = {};
  for (const field of doubtfulFields(evidence)) {
    const cell = cellOf(field);
    const key = cell === undefined || draft.cells[cell] === "" ? "" : `.${keyCells(draft).indexOf(cell)}`;
    reasons[cell === undefined ? field : `buttons${key}`] ??= evidence[field]?.reason ?? "two likely readings";
  }
  return { doubtful: Object.keys(reasons), reasons };
}
