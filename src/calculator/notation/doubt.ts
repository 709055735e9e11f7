/** A file can say a field in a way that has two meanings. The level then has one of them, and a doubt has the other. */
import { type Message, message } from "../../input/message.ts";
import { type Draft, type Field, freeCellIn, keyCells } from "../draft.ts";
import type { Level } from "../rules/level.ts";

export const CAUSES = ["lostPlus", "bullet", "comma", "ignored", "between"] as const;

export interface Doubt {
  /** As in the JSON of a picture. `buttons` alone means that a key may be missing. */
  field: "goals" | "portal" | "stored" | "buttons" | `buttons.${number}`;
  cause: (typeof CAUSES)[number];
  /** Both are as `textOf` would write them. */
  read: string;
  other: string;
}

export interface FileLevel extends Level {
  doubts?: Doubt[];
}

export const withDoubts = (level: FileLevel, doubts: Doubt[]): FileLevel =>
  doubts.length > 0 ? { ...level, doubts: [...(level.doubts ?? []), ...doubts] } : level;

export const withoutDoubts = ({ doubts: _, ...level }: FileLevel): Level => level;

/** `draft` is that of the level as it was read. */
export function fieldOf(draft: Draft, { field }: Doubt): Field {
  if (field === "goals" || field === "portal" || field === "stored") return field;
  return `cells.${field === "buttons" ? freeCellIn(draft) : keyCells(draft)[Number(field.split(".")[1])]}`;
}

/** It says what is unclear, and what to write instead. */
export const warningOf = ({ cause, read, other }: Omit<Doubt, "field">): Message =>
  message(`unclear.${cause}`, { read: cause === "between" ? read || other : read, other });
