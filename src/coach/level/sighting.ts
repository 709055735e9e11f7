import type { Draft, Field } from "../../calculator/draft.ts";
import type { Box } from "../../vision/geometry/shapes.ts";
import { doubtfulFields, type EvidenceByField, type LevelReading } from "../../vision/reading.ts";

/** What one picture showed. It never changes. */
export interface Sighting {
  draft: Draft;
  /** How sure the reader was of each field, and where it lies. It is empty if the reader could not be loaded. */
  evidence: EvidenceByField;
  /** Where the display's number and the key that clears lie. */
  digits?: Box;
  clearKey?: Box;
  game?: 1 | 2;
  /** The name under which the picture is stored, for as long as there is room for it. */
  picture?: string;
}

export function sightingOf({ draft, evidence, digits, clearKey, game }: LevelReading, picture?: string): Sighting {
  return { draft, evidence, digits, clearKey, game, picture };
}

export const doubtsOf = ({ evidence }: Sighting): Field[] => doubtfulFields(evidence);

export const wasRead = (sighting: Sighting | undefined): sighting is Sighting => sighting?.evidence.start !== undefined;
