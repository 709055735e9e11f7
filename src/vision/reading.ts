import { COLUMNS, type Draft, type Field, MOST_CELLS, withText } from "../calculator/draft.ts";
import type { KeyColour } from "../calculator/rules/key-kinds.ts";
import type { Message } from "../input/message.ts";
import { message } from "../input/message.ts";
import type { Box, Quad } from "./geometry/shapes.ts";
import { LOOKS } from "./looks.ts";

/** What one field seems to say, as `textOf` would write it. */
export interface Guess {
  value: string;
  /** From 0 to 1. Below `SURE`, the field is doubtful. */
  confidence: number;
  /** Second-best readings, likeliest first. */
  alternatives: string[];
  /** Why it is doubtful. */
  reason?: Reason;
}

/** What can be wrong with a picture. The other reasons say only that the reader is not sure. */
export const FLAWS = ["covered", "blurred", "cut off", "drawn on", "glare"] as const;
export type Flaw = (typeof FLAWS)[number];

export const REASONS = [...FLAWS, "two likely readings", "unsure"] as const;
export type Reason = (typeof REASONS)[number];

export const SURE = 0.5;

/**
 * A field that is likelier than this to be misread is marked, which trades marks against silent errors. What has spoilt
 * one field has seldom spared all the others, so less is let through beside a doubt. The level's number is left out
 * instead of being marked.
 */
export const MOST_RISK = { usually: 0.05, besideDoubt: 0.015, level: 0.06 };

export interface Evidence extends Guess {
  /** Where the field lies, in shares of the reading's outline. `placeWithin` gives its place in the picture. */
  box: Box;
  /** Of a cell that is painted as a key, in a look whose paints are known. It limits which keys this can be. */
  paint?: KeyColour;
}

export type EvidenceByField = Partial<Record<Field, Evidence>>;

interface Found {
  game: 1 | 2;
  level?: number;
  /** The calculator's corners in the upright file, in its pixels, from the calculator's own top left. */
  outline: Quad;
}

export interface LevelReading extends Found {
  kind: "level";
  draft: Draft;
  evidence: EvidenceByField;
  /** Where the display's number and the key that clears lie, in shares of the outline, for pointing at them. */
  digits?: Box;
  clearKey?: Box;
  /** Whether the picture shows another calculator too. */
  isOneOfSeveral?: boolean;
}

export interface OtherScreen extends Found {
  kind: "won" | "dialogue" | "blank" | "unreadable";
  /** Whether it is unreadable because the display says ERROR. */
  showsError?: boolean;
}

export type Reading = LevelReading | OtherScreen | { kind: "not-game" };

/** A draft with each field as it was read. */
export function withEvidence(draft: Draft, evidence: EvidenceByField): Draft {
  return (Object.keys(evidence) as Field[]).reduce(
    (read, field) => withText(read, field, evidence[field]?.value ?? ""),
    draft,
  );
}

export function doubtfulFields(evidence: EvidenceByField): Field[] {
  return (Object.keys(evidence) as Field[]).filter((field) => (evidence[field]?.confidence ?? 1) < SURE);
}

/** How many columns the pictured keypad has. Cells beyond the picture's edge have no box, so it goes by the others. */
export function columnsIn(evidence: EvidenceByField = {}): number {
  const all = Array.from({ length: MOST_CELLS }, (_, cell) => evidence[`cells.${cell}`]?.box);
  const cells = all.flatMap((box, cell) => (box ? { cell, left: box.left } : []));
  const fits = (columns: number): boolean =>
    cells.slice(1).every(({ cell, left }, at) => {
      const step = (cell % columns) - (cells[at].cell % columns);
      return step === 0 || step > 0 === left > cells[at].left;
    });
  // With one column every step would be 0.
  return [COLUMNS, ...[...all.keys()].slice(2)].find(fits) ?? COLUMNS;
}

/** What to do about a picture with no level in it. */
export function adviceFor(reading: Exclude<Reading, LevelReading>): Message {
  return reading.kind === "unreadable" && reading.showsError
    ? message("advice.error", { key: LOOKS[reading.game].clearLabel })
    : message(`advice.${reading.kind}`);
}
