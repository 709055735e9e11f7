/** The straightened pictures of levels. They can be taken again, so they give way to any of the player's work. */
import { signal } from "@preact/signals-core";
import * as v from "valibot";
import type { Database } from "./database.ts";
import type { Kind, Survey } from "./kind.ts";
import { LargeRecords } from "./large-records.ts";
import { pictureFromVersion1 } from "./upgrade/first-look.ts";

export interface StoredPicture {
  /** It is stored as bytes, since a private window of WebKit stores no `Blob`. */
  content: BlobPart;
  type: string;
  /** Its height over its width. */
  ratio: number;
}

/** As many as can be chosen at once. */
const MOST_PICTURES = 100;

const PICTURE: Kind<StoredPicture> = {
  name: "picture",
  version: 2,
  schema: v.object({ content: v.custom<BlobPart>(Boolean), type: v.string(), ratio: v.number() }),
};

export const blobOf = ({ content, type }: StoredPicture): Blob => new Blob([content], { type });

export class Pictures {
  /** Counts those that have come in, so that a screen can wait for its own. */
  readonly arrivals = signal(0);
  private readonly records: LargeRecords<StoredPicture>;

  constructor(database: Database) {
    this.records = new LargeRecords(database, PICTURE, pictureFromVersion1);
  }

  survey(ids: readonly string[]): Promise<Survey<StoredPicture>> {
    return this.records.survey(ids);
  }

  /** Undefined if it has been given up, or cannot be reached. The database itself reports the latter. */
  async load(id: string): Promise<StoredPicture | undefined> {
    return (await this.survey([id])).records.get(id);
  }

  /** False if it will last only as long as the page. */
  async save(id: string, picture: StoredPicture): Promise<boolean> {
    const content = await blobOf(picture).arrayBuffer();
    const saving = this.records.save(id, { ...picture, content }, () => this.dropOldest(id));
    this.arrivals.value++;
    if (!(await saving)) return false;
    const others = (await this.records.storedIds()).value?.filter((other) => other !== id) ?? [];
    for (const oldest of others.slice(0, 1 - MOST_PICTURES)) await this.remove(oldest);
    return true;
  }

  remove(id: string): Promise<boolean> {
    return this.records.save(id, undefined);
  }

  /** Whether there was one to give up. */
  async dropOldest(besides?: string): Promise<boolean> {
    const oldest = (await this.records.storedIds()).value?.find((id) => id !== besides);
    return oldest !== undefined && this.remove(oldest);
  }

  saveWaiting(): Promise<void> {
    return this.records.saveWaiting();
  }
}
