import type { Kind } from "./kind.ts";
import { loadAll, remove, save, storageChanges } from "./store.ts";

/** The records of one kind that the player names and deletes. */
export class NamedRecords<T> {
  constructor(
    private readonly kind: Kind<T>,
    private readonly dataOf: (item: T) => unknown = (item) => item,
  ) {}

  /** The oldest first. A component that calls it follows it. */
  all(): Map<string, T> {
    storageChanges.value;
    return loadAll(this.kind);
  }

  put(id: string, item: T): void {
    save(this.kind, id, this.dataOf(item));
  }

  delete(id: string): void {
    remove(this.kind, id);
  }
}

/** The name, with a number after it if it is taken. */
export function uniqueName(name: string, taken: readonly string[]): string {
  const isTaken = (text: string): boolean => taken.some((other) => other.toLowerCase() === text.toLowerCase());
  let unique = name;
  for (let count = 2; isTaken(unique); count++) unique = `${name} (${count})`;
  return unique;
}
