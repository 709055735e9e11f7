/** Large records, in IndexedDB. As in `store.ts`, what cannot be written waits in memory. */
import { createStore, del, get, keys, set } from "idb-keyval";
import { type Kind, parseRecord, type Versioned, versioned } from "./kind.ts";

const database = createStore("calcsnap", "records");
const waiting = new Map<string, Versioned>();

const keyOf = ({ name }: Kind<unknown>, id: string): string => `${name}.${id}`;

/** Undefined where the database is blocked or full. */
async function inDatabase<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

export async function loadLarge<T>(kind: Kind<T>, id: string): Promise<T | undefined> {
  const key = keyOf(kind, id);
  const record = waiting.get(key) ?? (await inDatabase(() => get<Versioned>(key, database)));
  return record && parseRecord(kind, id, record);
}

/** The oldest first. */
export async function largeIdsOf(kind: Kind<unknown>): Promise<string[]> {
  const start = keyOf(kind, "");
  const all = new Set([...((await inDatabase(() => keys<string>(database))) ?? []), ...waiting.keys()]);
  return [...all].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])).sort();
}

/** False if it has to wait in memory. If the database is full, `makeRoom` gives something up, and says whether it could. */
export async function saveLarge<T>(
  kind: Kind<T>,
  id: string,
  data: T,
  makeRoom?: () => Promise<boolean>,
): Promise<boolean> {
  const [key, record] = [keyOf(kind, id), versioned(kind, data)];
  waiting.set(key, record);
  try {
    await set(key, record, database);
  } catch (error) {
    const isFull = (error as Error | null)?.name === "QuotaExceededError";
    return isFull && (await makeRoom?.()) ? saveLarge(kind, id, data, makeRoom) : false;
  }
  if (waiting.get(key) === record) waiting.delete(key);
  return true;
}

export async function removeLarge(kind: Kind<unknown>, id: string): Promise<void> {
  waiting.delete(keyOf(kind, id));
  await inDatabase(() => del(keyOf(kind, id), database));
}
