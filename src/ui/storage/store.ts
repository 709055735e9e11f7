/**
 * Small records, in `localStorage`, which may be full, blocked or damaged. Each has a key of its own, so a bad one
 * costs only itself. What cannot be written waits in memory, where everything finds it, a backup too.
 */
import { signal } from "@preact/signals";
import { type Kind, parseRecord, versioned } from "./kind.ts";

const APP = "calcsnap.";

/** Whether some of the player's work could not be stored. */
export const storageFailed = signal(false);

/** Counts changes, those of other tabs too. Reading it makes a component follow them. */
export const storageChanges = signal(0);

export function noteChange(): void {
  storageChanges.value = storageChanges.peek() + 1;
}

// Tests run this without a page.
globalThis.addEventListener?.("storage", noteChange);

const waiting = new Map<string, string>();

type Named = Pick<Kind<unknown>, "name" | "prefix">;

const keyOf = ({ name, prefix = name }: Named, id: string): string => `${APP}${prefix}.${id}`;

/** Undefined where storage is blocked or full. */
function inStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const allKeys = (): string[] => [...new Set([...(inStorage(Object.keys) ?? []), ...waiting.keys()])];

/** Checking a record takes far longer than fetching it. */
const parsed = new Map<string, { kind: Kind<unknown>; text: string; data: unknown }>();

/** The same object for as long as the record stays the same. One that cannot be read is left as it is. */
export function load<T>(kind: Kind<T>, id: string): T | undefined {
  const key = keyOf(kind, id);
  const text = waiting.get(key) ?? inStorage((storage) => storage.getItem(key));
  if (!text) return undefined;
  const known = parsed.get(key);
  if (known?.kind === kind && known.text === text) return known.data as T | undefined;
  const data = parseRecord(kind, id, text);
  parsed.set(key, { kind, text, data });
  return data;
}

/** By their ids, the oldest first. */
export function loadAll<T>(kind: Kind<T>): Map<string, T> {
  const start = keyOf(kind, "");
  const ids = allKeys().flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  return new Map(
    ids.sort().flatMap((id): [string, T][] => {
      const data = load(kind, id);
      return data === undefined ? [] : [[id, data]];
    }),
  );
}

/** False if it has to wait in memory. `makeRoom` gives something up, and says whether there was anything. */
export function save(kind: Kind<unknown>, id: string, data: unknown, makeRoom = dropOldestPicture): boolean {
  waiting.set(keyOf(kind, id), JSON.stringify(versioned(kind, data)));
  flush(makeRoom);
  return isSaved(kind, id);
}

export function remove(kind: Named, id: string): void {
  const key = keyOf(kind, id);
  parsed.delete(key);
  waiting.delete(key);
  inStorage((storage) => storage.removeItem(key));
  flush(() => false);
}

export const isSaved = (kind: Kind<unknown>, id: string): boolean => !waiting.has(keyOf(kind, id));

function flush(makeRoom: () => boolean): void {
  for (const [key, text] of waiting) {
    const write = (): unknown => inStorage((storage) => [storage.setItem(key, text), waiting.delete(key)]);
    while (!write() && makeRoom());
  }
  storageFailed.value = waiting.size > 0;
  noteChange();
}

/** Earlier releases kept pictures here, and they stay where there is no IndexedDB to move them to. */
function dropOldestPicture(): boolean {
  const [oldest] = (inStorage(Object.keys) ?? []).filter((key) => key.startsWith(`${APP}picture.`)).sort();
  if (oldest) localStorage.removeItem(oldest);
  return oldest !== undefined;
}

export function hasAnyOf(...kinds: Named[]): boolean {
  return allKeys().some((key) => kinds.some((kind) => key.startsWith(keyOf(kind, ""))));
}

/** Ids sort by age. `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
