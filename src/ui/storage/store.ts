/** Local storage that may be full, blocked or damaged. Each record has a key of its own, so one bad one costs only itself. */
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "calcsnap.";
const VERSION = 1;

/** Whether the last write failed. */
export const storageFailed = signal(false);

/** Counts changes, those of other tabs too. Reading it makes a component follow them. */
export const storageChanges = signal(0);
addEventListener("storage", () => storageChanges.value++);

/** Undefined if the record is missing, damaged, or from a later version. It is left as it is. */
export function load<Schema extends v.GenericSchema>(key: string, schema: Schema): v.InferOutput<Schema> | undefined {
  try {
    const record = JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
    return record.version === VERSION ? v.parse(schema, record.data) : undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, data: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, data }));
    storageFailed.value = false;
    storageChanges.value++;
    return true;
  } catch {
    storageFailed.value = true;
    return false;
  }
}

export function remove(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
    storageChanges.value++;
  } catch {
    // Where storage is blocked, there is nothing to remove.
  }
}

/** The ids of the records whose keys are `group.id`. */
export function idsIn(group: string): string[] {
  const start = `${PREFIX}${group}.`;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
