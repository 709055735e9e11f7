import { type Draft, emptyDraft, type Field, withText } from "../calculator/draft.ts";
import type { EvidenceByField } from "./reading.ts";

export function draftFrom(evidence: EvidenceByField, level: number | undefined): Draft {
  return (Object.keys(evidence) as Field[]).reduce<Draft>(
    (draft, field) => withText(draft, field, evidence[field]?.value ?? ""),
    { ...emptyDraft(), level },
  );
}
