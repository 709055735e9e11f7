/** The level files that the player has opened. They are fetched once, and again when another tab changes them. */
import { computed, signal } from "@preact/signals-core";
import { COLLECTION_RECORD, type CollectionRecord, hasSameLevels, mergeCollections } from "./collection-record.ts";
import type { Database } from "./database.ts";
import { newId, type Survey } from "./kind.ts";
import { LargeRecords } from "./large-records.ts";
import type { Pictures } from "./pictures.ts";

export class Collections {
  /** As last seen, by their ids and the oldest first. It is undefined until the first fetch has ended. */
  readonly known = signal<Survey<CollectionRecord> | undefined>(undefined);
  /** Whether one that should have been stored by now still waits in memory. */
  readonly hasUnsaved = computed(() => this.hasFailed.value && this.records.waiting.value.size > 0);
  /** Counts this tab's writes, of which the others are to be told. */
  readonly writes = signal(0);
  private readonly hasFailed = signal(false);
  private readonly records: LargeRecords<CollectionRecord>;

  constructor(
    database: Database,
    private readonly pictures: Pictures,
  ) {
    this.records = new LargeRecords(database, COLLECTION_RECORD);
  }

  /** If the database cannot be reached, those that were seen before stay. */
  async fetch(): Promise<Survey<CollectionRecord>> {
    if (this.hasUnsaved.peek()) await this.records.saveWaiting().then(() => this.noteWrite());
    const { records, gap } = await this.records.survey();
    const before = gap === "unreachable" ? (this.known.peek()?.records ?? []) : [];
    this.known.value = { records: new Map([...before, ...records]), gap };
    return this.known.peek() as Survey<CollectionRecord>;
  }

  /** Merges it with one of the same levels, or else keeps it under an id that is free. */
  async add(record: CollectionRecord, wanted = newId()): Promise<{ id: string; isNew: boolean; isSaved: boolean }> {
    const { records, gap } = await this.fetch();
    const [twin, same] = [...records].find(([, other]) => hasSameLevels(other, record)) ?? [];
    // An id may be taken by a collection that cannot be seen just now.
    const id = twin ?? (records.has(wanted) || gap ? newId() : wanted);
    return { id, isNew: !same, isSaved: await this.save(id, same ? mergeCollections(same, record) : record) };
  }

  /** With undefined it removes one. False if that will last only as long as the page. */
  async save(id: string, record: CollectionRecord | undefined): Promise<boolean> {
    const records = new Map(this.known.peek()?.records);
    if (record) records.set(id, record);
    else records.delete(id);
    this.known.value = { ...this.known.peek(), records };
    const isSaved = await this.records.save(id, record, () => this.pictures.dropOldest());
    this.noteWrite();
    return isSaved;
  }

  private noteWrite(): void {
    this.hasFailed.value = this.records.waiting.peek().size > 0;
    if (!this.hasFailed.peek()) this.writes.value++;
  }
}
