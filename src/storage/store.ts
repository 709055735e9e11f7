/**
 * Small records, in `localStorage`, which may be full, blocked or damaged. Each has a key of its own, so a bad one
 * costs only itself. What cannot be written waits in memory, where everything finds it, a backup too.
 */
import { batch, signal } from "@preact/signals-core";
import { type Gap, type Kind, newId, parseRecord, type Survey, versioned } from "./kind.ts";

const APP = "calcsnap.";

/** A key's text. It is null where there is no record, and undefined where storage could not tell. */
type Answer = string | null | undefined;

interface Waiting {
  kind: Kind<unknown>;
  id: string;
  /** Null for a record that is to be removed. */
  text: string | null;
  /** What was stored when it was made. If another tab has written since, the two are merged. */
  over: Answer;
  /** Whether it waits for all other writes. */
  isLast?: boolean;
}

type Named = Pick<Kind<unknown>, "name" | "prefix">;

const keyOf = ({ name, prefix = name }: Named, id: string): string => `${APP}${prefix}.${id}`;

export class Store {
  /** Counts changes, those of other tabs too. Whatever loads a record follows it. */
  private readonly changes = signal(0);
  /** Whether some of the player's work waits in memory. */
  readonly hasUnsaved = signal(false);
  readonly isReachable = signal(true);
  /** For each copy of a record that a merge could not keep whole: what brings it back. The player is to be told. */
  readonly passedOver = signal<readonly (() => void)[]>([]);

  private readonly waiting = new Map<string, Waiting>();
  /** Checking a record takes far longer than fetching it. */
  private readonly parsed = new Map<string, { schema: object; text: string; record: unknown }>();
  private readonly untold: (() => void)[] = [];
  private hasFailedToRead = false;

  /** Even getting at `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** The same object for as long as the record stays the same. One that cannot be read is left as it is. */
  load<T>(kind: Kind<T>, id: string): T | undefined {
    this.changes.value;
    return this.recordIn(kind, id, this.textOf(kind, id));
  }

  survey<T>(kind: Kind<T>): Survey<T> {
    const { ids, isWhole } = this.idsOf(kind);
    const records = new Map<string, T>();
    let gap: Gap | undefined = isWhole ? undefined : "unreachable";
    for (const id of ids) {
      const text = this.textOf(kind, id);
      const record = this.recordIn(kind, id, text);
      if (record !== undefined) records.set(id, record);
      else if (text !== null) gap ??= text === undefined ? "unreachable" : "unreadable";
    }
    return { records, gap };
  }

  /** By their ids, the oldest first. */
  loadAll<T>(kind: Kind<T>): Map<string, T> {
    return this.survey(kind).records;
  }

  /** Sorted. `isWhole` is false if storage could not be asked. */
  idsOf(kind: Named): { ids: string[]; isWhole: boolean } {
    this.changes.value;
    const [start, stored] = [keyOf(kind, ""), this.read(Object.keys)];
    const keys = [...new Set([...(stored ?? []), ...this.waiting.keys()])].filter((key) => key.startsWith(start));
    return { ids: keys.map((key) => key.slice(start.length)).sort(), isWhole: stored !== undefined };
  }

  /** The record as it is written, whatever its version. */
  textOf(kind: Named, id: string): Answer {
    const key = keyOf(kind, id);
    const [stored, waiting] = [this.read((storage) => storage.getItem(key)), this.waiting.get(key)];
    return waiting ? this.caughtUp(waiting, stored).text : stored;
  }

  isSaved(kind: Named, id: string): boolean {
    return !this.waiting.has(keyOf(kind, id));
  }

  /** Changes the record as it is stored now, or with undefined removes it. False if that has to wait in memory. */
  change<T>(kind: Kind<T>, id: string, how: (record: T | undefined) => T | undefined): boolean {
    const key = keyOf(kind, id);
    const before = this.textOf(kind, id);
    const record = how(this.recordIn(kind, id, before));
    const text = record === undefined ? null : JSON.stringify(versioned(kind, record));
    const { over } = this.waiting.get(key) ?? { over: before };
    this.waiting.set(key, { kind: kind as Kind<unknown>, id, text, over });
    // Where one write has just failed, trying all the others would only cost time.
    if (this.write(key)) this.writeWaiting();
    this.tell();
    return !this.waiting.has(key);
  }

  save<T>(kind: Kind<T>, id: string, record: T): boolean {
    return this.change(kind, id, () => record);
  }

  remove<T>(kind: Kind<T>, id: string): void {
    this.change(kind, id, () => undefined);
  }

  /** For a record that has been copied into others. It is gone at once, but stays stored until they are. */
  removeCopied<T>(kind: Kind<T>, id: string): void {
    const { over } = this.waiting.get(keyOf(kind, id)) ?? { over: this.textOf(kind, id) };
    this.waiting.set(keyOf(kind, id), { kind: kind as Kind<unknown>, id, text: null, over, isLast: true });
    this.writeWaiting();
    this.tell();
  }

  /** Adds another copy of a record to the one that is here, if there is one. */
  join<T>(kind: Kind<T>, id: string, other: T): boolean {
    return this.change(kind, id, (own) => (own === undefined ? other : this.merged(kind, id, own, other)));
  }

  /** For when another tab may have changed something, or made room. */
  refresh(): void {
    this.hasFailedToRead = false;
    this.read((storage) => storage.length);
    this.writeWaiting();
    this.tell();
  }

  /** Calls back now, and after each change. Returns how to stop that. */
  watch(onChange: () => void): () => void {
    return this.changes.subscribe(onChange);
  }

  private read<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      this.hasFailedToRead = true;
      return undefined;
    }
  }

  private recordIn<T>(kind: Kind<T>, id: string, text: Answer): T | undefined {
    if (!text) return undefined;
    const [key, { schema }] = [keyOf(kind, id), kind];
    const known = this.parsed.get(key);
    if (known?.schema === schema && known.text === text) return known.record as T | undefined;
    const record = parseRecord(kind, text);
    this.parsed.set(key, { schema, text, record });
    return record;
  }

  private merged<T>(kind: Kind<T>, id: string, own: T, other: T): T {
    const merged = kind.merge ? kind.merge(own, other) : own;
    for (const way of [own, other].map((copy) => kind.wayBack?.(copy, merged))) {
      if (!way) continue;
      this.untold.push(() =>
        "beside" in way ? this.save(kind, newId(), way.beside) : this.change(kind, id, (now) => now && way.change(now)),
      );
    }
    return merged;
  }

  /** Replaying a waiting press on another tab's longer path would cut that short, so the two records are merged. */
  private caughtUp(waiting: Waiting, stored: Answer): Waiting {
    const { kind, id, text, over } = waiting;
    if (stored === undefined || stored === over) return waiting;
    const [own, other] = [text, stored].map((one) => this.recordIn(kind, id, one));
    if (other === undefined) return Object.assign(waiting, { over: stored });
    const record = own === undefined ? other : this.merged(kind, id, own, other);
    return Object.assign(waiting, { text: JSON.stringify(versioned(kind, record)), over: stored });
  }

  private write(key: string): boolean {
    const waiting = this.waiting.get(key) as Waiting;
    this.waiting.delete(key);
    try {
      const stored = this.storage().getItem(key);
      const { text } = this.caughtUp(waiting, stored);
      if (text === null) this.storage().removeItem(key);
      else if (text !== stored) this.storage().setItem(key, text);
      return true;
    } catch {
      // It goes to the back, so that one large record does not hold up the small ones.
      this.waiting.set(key, waiting);
      return false;
    }
  }

  private writeWaiting(): void {
    for (const [key, { isLast }] of this.waiting) if (!isLast && !this.write(key)) return;
    for (const key of this.waiting.keys()) if (!this.write(key)) return;
  }

  private tell(): void {
    batch(() => {
      this.hasUnsaved.value = this.waiting.size > 0;
      this.isReachable.value = !this.hasFailedToRead;
      if (this.untold.length > 0) this.passedOver.value = [...this.passedOver.peek(), ...this.untold.splice(0)];
      this.changes.value = this.changes.peek() + 1;
    });
  }
}
