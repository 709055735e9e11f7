import * as v from "valibot";
import { type Draft, type Field, paddedCells } from "../../calculator/draft.ts";
import { type EvidenceByField, REASONS } from "../../vision/reading.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { idsIn, load, newId, remove, save } from "./store.ts";

/** A level that was read or typed on this device. */
export interface Entry {
  id: string;
  /** When it was last saved, which also tells whether another tab has saved it since. */
  savedAt: number;
  draft: Draft;
  /** What the picture seemed to say. */
  evidence: EvidenceByField;
  /** Doubtful fields that the player has said are right. */
  confirmed: Field[];
}

const MOST_KEPT = 50;

const FieldName = v.custom<Field>((name) => /^(start|goals|moves|portal|stored|cells\.\d\d?)$/.test(String(name)));
const Evidence = v.object({
  value: v.string(),
  confidence: v.number(),
  alternatives: v.array(v.string()),
  reason: v.fallback(v.optional(v.picklist(REASONS)), undefined),
  box: v.object({ left: v.number(), top: v.number(), right: v.number(), bottom: v.number() }),
});
// A damaged part falls back to empty, so that the rest still opens.
const text = v.fallback(v.string(), "");
const StoredEntry = v.object({
  savedAt: v.fallback(v.number(), 0),
  draft: v.object({
    level: v.fallback(v.optional(v.number()), undefined),
    start: text,
    goals: v.fallback(v.pipe(v.array(text), v.nonEmpty()), [""]),
    moves: text,
    cells: v.pipe(
      v.fallback(v.array(text), []),
      v.transform((cells) => paddedCells(cells)),
    ),
    portal: v.fallback(v.optional(v.object({ entry: v.number(), exit: v.number() })), undefined),
    stored: text,
    storeIsFree: v.fallback(v.optional(v.boolean()), undefined),
  }),
  evidence: v.fallback(v.record(FieldName, Evidence), {}),
  confirmed: v.fallback(v.array(FieldName), []),
});
const StoredSnapshot = v.object({ url: v.pipe(v.string(), v.startsWith("data:image/")), ratio: v.number() });

export function loadEntry(id: string): Entry | undefined {
  const stored = load(`level.${id}`, StoredEntry);
  return stored && { id, ...stored };
}

export function loadSnapshot(id: string): Snapshot | undefined {
  return load(`picture.${id}`, StoredSnapshot);
}

/** Only beside its level, whose deletion is what removes it. */
export function saveSnapshot(id: string, snapshot: Snapshot): void {
  if (loadEntry(id)) save(`picture.${id}`, snapshot);
}

/** Newest first. */
export function recentEntries(): Entry[] {
  return idsIn("level")
    .flatMap((id) => loadEntry(id) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Returns the entry as saved. If another tab has changed it meanwhile, both are kept, and this one gets a new id. */
export function saveEntry(entry: Entry, snapshot?: Snapshot): Entry {
  const stored = loadEntry(entry.id);
  const isNew = stored?.savedAt !== entry.savedAt;
  const { id, ...data } = {
    ...entry,
    id: stored && isNew ? newId() : entry.id,
    savedAt: Math.max(Date.now(), entry.savedAt + 1),
  };
  if (!save(`level.${id}`, data)) return entry;
  if (isNew) {
    // It reads every entry, which the new level need not wait for.
    setTimeout(deleteOldest);
    if (snapshot) saveSnapshot(id, snapshot);
  }
  return { id, ...data };
}

function deleteOldest(): void {
  for (const old of recentEntries().slice(MOST_KEPT)) deleteEntry(old.id);
}

export function deleteEntry(id: string): void {
  remove(`level.${id}`);
  remove(`picture.${id}`);
}
