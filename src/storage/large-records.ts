/** The records of one kind in the database. As in `store.ts`, what cannot be written waits in memory. */
import { signal } from "@preact/signals-core";
import { del, get, keys, type UseStore, update } from "idb-keyval";
import type { Database, Outcome } from "./database.ts";
import { type Kind, parseRecord, type Survey, type Versioned, versioned } from "./kind.ts";

export class LargeRecords<T> {
  /** By their ids. One that is undefined is to be removed. */
  readonly waiting = signal<ReadonlyMap<string, T | undefined>>(new Map());

  /** `upgraded` brings a record to the latest version as it is loaded. */
  constructor(
    private readonly database: Database,
    private readonly kind: Kind<T>,
    private readonly upgraded = (written: Versioned): Versioned => written,
  ) {}

  /** Of those that are stored, the oldest first. */
  storedIds(): Promise<Outcome<string[]>> {
    return this.database.run((store) => this.idsIn(store));
  }

  /** Those of the wanted ids that there are, or else all. */
  async survey(wanted?: readonly string[]): Promise<Survey<T>> {
    const early = this.waiting.peek();
    const { value: stored } = wanted?.every((id) => early.has(id))
      ? { value: [] }
      : await this.database.run(async (store) => {
          const ids = wanted ?? (await this.idsIn(store));
          return Promise.all(ids.map(async (id) => [id, await get<Versioned>(this.keyOf(id), store)] as const));
        });
    const survey: Survey<T> = { records: new Map(), gap: stored ? undefined : "unreachable" };
    for (const [id, written] of stored ?? []) {
      const record = this.parsed(written);
      if (record) survey.records.set(id, record);
      else if (written) survey.gap = "unreadable";
    }
    // Whoever names a record gets it as it was then, even if they remove it at once.
    for (const [id, record] of wanted ? early : this.waiting.peek()) {
      if (!record) survey.records.delete(id);
      else if (wanted?.includes(id) ?? true) survey.records.set(id, record);
    }
    return survey;
  }

  /**
   * Joins it with what is stored by then, or with undefined removes that. False if it has to wait in memory. If the
   * database is full, `makeRoom` gives something up, and says whether it could.
   */
  async save(id: string, record: T | undefined, makeRoom?: () => Promise<boolean>): Promise<boolean> {
    this.waiting.value = new Map(this.waiting.peek()).set(id, record);
    const key = this.keyOf(id);
    const joined = (own: T, written?: Versioned): Versioned => {
      const stored = this.parsed(written);
      return versioned(this.kind, (stored && this.kind.merge?.(own, stored)) ?? own);
    };
    const { failure } = await this.database.run((store) =>
      record ? update<Versioned>(key, (written) => joined(record, written), store) : del(key, store),
    );
    const isLatest = (): boolean => this.waiting.peek().has(id) && this.waiting.peek().get(id) === record;
    if (failure)
      return failure === "full" && (await makeRoom?.()) === true && isLatest() && this.save(id, record, makeRoom);
    if (isLatest()) this.waiting.value = new Map([...this.waiting.peek()].filter(([other]) => other !== id));
    return true;
  }

  /** Tries again to write what waits, until one fails. */
  async saveWaiting(): Promise<void> {
    for (const id of this.waiting.peek().keys()) {
      const waiting = this.waiting.peek();
      if (waiting.has(id) && !(await this.save(id, waiting.get(id)))) return;
    }
  }

  private async idsIn(store: UseStore): Promise<string[]> {
    const start = this.keyOf("");
    return (await keys<string>(store)).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])).sort();
  }

  private keyOf(id: string): string {
    return `${this.kind.name}.${id}`;
  }

  private parsed(written: Versioned | undefined): T | undefined {
    return written && parseRecord(this.kind, this.upgraded(written));
  }
}
