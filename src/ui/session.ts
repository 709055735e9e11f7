/** The level on the screen. Every change is saved at once, and mirrored in the address. */
import { batch, signal } from "@preact/signals";
import { buttonsOf, type Draft, type Field, textOf } from "../calculator/draft.ts";
import { makeLinkQuery, parseLinkQuery } from "../calculator/notation/link.ts";
import { attempt, InputError } from "../input/input-error.ts";
import { doubtfulFields, type EvidenceByField } from "../vision/reading.ts";
import type { Snapshot } from "../workers/reader.worker.ts";
import { dismiss, notify, sentence } from "./notices.ts";
import { navigate, type Route, route } from "./router.ts";
import { type Entry, loadEntry, loadSnapshot, recentEntries, saveEntry, saveSnapshot } from "./storage/recent.ts";
import { newId } from "./storage/store.ts";

/** The picture as it came. It is too large to store, so it lasts only as long as the page. */
export interface Original {
  file: Blob;
  game: 1 | 2;
}

export interface Session {
  /** Stays the same through edits, even if the entry has to take a new id. */
  opening: string;
  entry: Entry;
  snapshot?: Snapshot;
  original?: Original;
  /** Earlier states, the latest last. */
  undo: Pick<Entry, "draft" | "confirmed">[];
}

export const session = signal<Session | undefined>(undefined);

const LEVEL_SCREENS = ["level", "explore"];

/** Back and forward find a level here even where storage is full or blocked. */
const visited = new Map<string, Session>();
const MOST_VISITED = 20;

export function newSession(draft: Draft, evidence: EvidenceByField = {}): Session {
  const entry: Entry = { id: newId(), savedAt: 0, draft, evidence, confirmed: [] };
  const isBlank = draft.start === "" && buttonsOf(draft).length === 0;
  return { opening: newId(), entry: isBlank ? entry : saveEntry(entry), undo: [] };
}

/** A picture's snapshot arrives a moment after its level, which may be open or edited by then. */
export function addSnapshot(read: Session, snapshot: Snapshot): void {
  saveSnapshot(read.entry.id, snapshot);
  for (const known of [read, ...visited.values()]) if (known.opening === read.opening) known.snapshot = snapshot;
  const current = session.peek();
  if (current?.opening === read.opening) session.value = { ...current };
}

export function sessionOf(entry: Entry): Session {
  return { opening: newId(), entry, snapshot: loadSnapshot(entry.id), undo: [] };
}

export function open(next: Session, how: "push" | "replace" = "push", screen = "level"): void {
  const { id, draft } = next.entry;
  visited.delete(id);
  // Photos are large, and only the latest is likely to be wanted.
  if (next.original) for (const known of visited.values()) known.original = undefined;
  visited.set(id, next);
  for (const old of [...visited.keys()].slice(0, -MOST_VISITED)) visited.delete(old);
  batch(() => {
    session.value = next;
    dismiss("link");
    navigate({ screen, query: makeLinkQuery(draft), entryId: id }, how);
  });
}

export function openExplorer(): void {
  navigate({ ...route.peek(), screen: "explore", isAboveLevel: true });
}

export function leaveExplorer(): void {
  if (route.peek().isAboveLevel) history.back();
  else navigate({ ...route.peek(), screen: "level" }, "replace");
}

function change(changes: (current: Session) => Pick<Entry, "draft" | "confirmed"> & Pick<Session, "undo">): void {
  const current = session.peek();
  if (!current) return;
  const { undo, ...edited } = changes(current);
  open(
    { ...current, entry: saveEntry({ ...current.entry, ...edited }, current.snapshot), undo },
    "replace",
    route.peek().screen,
  );
}

let lastGesture: unknown;

/** Edits that share a `gesture`, such as the keystrokes in one field, are undone together. */
export function edit(draft: Draft, gesture: unknown = {}): void {
  change(({ entry, undo }) => ({
    draft,
    confirmed: entry.confirmed,
    undo: gesture === lastGesture ? undo : [...undo, entry],
  }));
  lastGesture = gesture;
}

export function confirm(field: Field): void {
  change(({ entry, undo }) => ({ draft: entry.draft, confirmed: [...entry.confirmed, field], undo: [...undo, entry] }));
}

export function undoEdit(): void {
  lastGesture = undefined;
  change(({ entry, undo }) => {
    const { draft, confirmed } = undo.at(-1) ?? entry;
    return { draft, confirmed, undo: undo.slice(0, -1) };
  });
}

/** What the picture said about the fields that the player has neither changed nor confirmed. */
export function openEvidence({ draft, evidence, confirmed }: Entry): EvidenceByField {
  const isOpen = (field: Field): boolean =>
    !confirmed.includes(field) && textOf(draft, field) === evidence[field]?.value;
  return Object.fromEntries(Object.entries(evidence).filter(([field]) => isOpen(field as Field)));
}

export function openDoubts(entry: Entry): Field[] {
  return doubtfulFields(openEvidence(entry));
}

/** A link that was opened before leads to the same entry again. */
function sessionAt({ query, entryId = "" }: Route): Session | InputError {
  const stored = loadEntry(entryId);
  const known = visited.get(entryId) ?? (stored && sessionOf(stored));
  if (known) return known;
  const draft = attempt(() => parseLinkQuery(query));
  if (draft instanceof InputError) return draft;
  const same = recentEntries().find((entry) => makeLinkQuery(entry.draft) === makeLinkQuery(draft));
  return same ? sessionOf(same) : newSession(draft);
}

export function followRoutes(): void {
  route.subscribe((current) => {
    if (!LEVEL_SCREENS.includes(current.screen) || (current.entryId && current.entryId === session.peek()?.entry.id))
      return;
    const found = sessionAt(current);
    if (!(found instanceof InputError)) return open(found, "replace", current.screen);
    const previous = session.peek();
    if (previous) open(previous, "replace");
    else navigate({}, "replace");
    notify({ topic: "link", tone: "problem", text: sentence(found.message) });
  });
}
