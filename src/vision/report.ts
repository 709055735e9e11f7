import { buttonsOf, cellOf, type Draft, type Field, keyCells } from "../calculator/draft.ts";
import type { Goal } from "../calculator/rules/level.ts";
import type { Portal } from "../calculator/rules/portal.ts";
import { placeWithin } from "./geometry/homography.ts";
import { doubtfulFields, type Evidence, type LevelReading, type Reading, type Reason } from "./reading.ts";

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
  /** Only there if the picture shows another calculator too. */
  oneOfSeveral?: true;
  /** By the same names: four corners in the pixels of the upright file, clockwise from the field's top left. */
  boxes: Record<string, [x: number, y: number][]>;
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
    boxes: boxesIn(reading),
  };
}

/** A field as the report names it. A cell with no key stands for the keypad as a whole. */
function nameOf(draft: Draft, field: Field): string {
  const cell = cellOf(field);
  if (cell === undefined) return field;
  return draft.cells[cell] === "" ? "buttons" : `buttons.${keyCells(draft).indexOf(cell)}`;
}

export function doubtsIn(reading: LevelReading): Pick<LevelReport, "doubtful" | "reasons" | "oneOfSeveral"> {
  const { draft, evidence, isOneOfSeveral } = reading;
  const reasons: Record<string, Reason> = {};
  for (const field of doubtfulFields(evidence)) reasons[nameOf(draft, field)] ??= evidence[field]?.reason ?? "unsure";
  return { doubtful: Object.keys(reasons), reasons, ...(isOneOfSeveral && { oneOfSeveral: true }) };
}

/** Of each field that has a value or a doubt. */
function boxesIn(reading: LevelReading): LevelReport["boxes"] {
  const { draft, evidence } = reading;
  const doubtful = doubtfulFields(evidence);
  const boxes: LevelReport["boxes"] = {};
  for (const [field, found] of Object.entries(evidence) as [Field, Evidence][]) {
    if (found.value === "" && !doubtful.includes(field)) continue;
    boxes[nameOf(draft, field)] ??= placeWithin(reading.outline, found.box).map(({ x, y }) => [
      Math.round(x),
      Math.round(y),
    ]);
  }
  return boxes;
}
