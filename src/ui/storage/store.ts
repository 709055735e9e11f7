/** Local storage that may be full, blocked or damaged. Each record has a key of its own, so one bad one costs only itself. */
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "calcsnap.";

/** A kind of record. Its version is one more than it has migrations. */
export interface Kind<T> {
  name: string;
  /** Of the latest version. */
  schema: v.GenericSchema<unknown, T>;
  /** The first takes the data of version 1 to version 2, and so on. */
  migrations?: readonly ((data: object) => object)[];
}

/** Whether the last write failed. */
export const storageFailed = signal(false);

/** Counts changes, those of other tabs too. Reading it makes a component follow them. */
export const storageChanges = signal(0);
addEventListener("storage", () => storageChanges.value++);

const keyOf = ({ name }: Kind<unknown>, id: string): string => `${PREFIX}${name}.${id}`;

/** Undefined if the record is missing, damaged, or from a later version. It is left as it is until it is saved. */
export function load<T>(kind: Kind<T>, id: string): T | undefined {
  const { schema, migrations = [] } = kind;
  try {
    const { version, data } = JSON.parse(localStorage.getItem(keyOf(kind, id)) ?? "");
    if (!(version >= 1 && version <= migrations.length + 1)) return undefined;
    return v.parse(
      schema,
      migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data),
    );
  } catch {
    return undefined;
  }
}

export function save(kind: Kind<unknown>, id: string, data: unknown): boolean {
  try {
    localStorage.setItem(keyOf(kind, id), JSON.stringify({ version: (kind.migrations?.length ?? 0) + 1, data }));
    storageFailed.value = false;
    storageChanges.value++;
    return true;
  } catch {
    storageFailed.value = true;
    return false;
  }
}

export function remove(kind: Kind<unknown>, id: string): void {
  try {
    localStorage.removeItem(keyOf(kind, id));
    storageChanges.value++;
  } catch {
    // Where storage is blocked, there is nothing to remove.
  }
}

export function idsOf(kind: Kind<unknown>): string[] {
  const start = keyOf(kind, "");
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
