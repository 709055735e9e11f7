/** The player's own levels: one record for each puzzle. None is ever dropped to make room. */
import { batch } from "@preact/signals-core";
import type { Draft } from "../calculator/draft.ts";
import { identityOf } from "../coach/level/puzzle.ts";
import type { LevelRecord } from "../coach/level/record.ts";
import { type Action, reduce } from "../coach/level/reduce.ts";
import { LEVEL_RECORD } from "./level-record.ts";
import type { Pictures } from "./pictures.ts";
import type { Store } from "./store.ts";

export interface LevelEntry {
  id: string;
  record: LevelRecord;
}

/** While a puzzle is being typed, it may be like another for a keystroke. That must not join the two. */
const EDITS: readonly Action["type"][] = ["corrected", "undone", "redone"];

const identities = new WeakMap<Draft, string>();

/** Every write looks for a twin among all levels, and nearly all of them are the objects that they were before. */
function knownIdentityOf(puzzle: Draft): string {
  if (!identities.has(puzzle)) identities.set(puzzle, identityOf(puzzle));
  return identities.get(puzzle) as string;
}

/** A component that calls a method which only looks follows its result. */
export class Levels {
  constructor(
    private readonly store: Store,
    private readonly pictures: Pictures,
  ) {}

  load(id: string): LevelRecord | undefined {
    return this.store.load(LEVEL_RECORD, id);
  }

  /** The one that was opened last comes first. */
  all(): LevelEntry[] {
    const entries = Array.from(this.store.loadAll(LEVEL_RECORD), ([id, record]) => ({ id, record }));
    return entries.sort((one, other) => other.record.openedAt - one.record.openedAt);
  }

  isStored(id: string): boolean {
    return this.store.isSaved(LEVEL_RECORD, id) && this.load(id) !== undefined;
  }

  find(puzzle: Draft, besides?: string): LevelEntry | undefined {
    const identity = knownIdentityOf(puzzle);
    return this.all().find(({ id, record }) => id !== besides && knownIdentityOf(record.puzzle) === identity);
  }

  /**
   * A level that is not stored yet. Its id follows from the puzzle, so two tabs that open it write to one record,
   * even if neither can see the other's yet.
   */
  entryFor(record: LevelRecord): LevelEntry {
    let id = knownIdentityOf(record.puzzle);
    // A level keeps its id when it is corrected.
    while (this.store.textOf(LEVEL_RECORD, id)) id += "+";
    return { id, record };
  }

  /** Where a level is by now: under its id, or with its twin, or still nowhere. */
  latest(entry: LevelEntry): LevelEntry {
    const record = this.load(entry.id);
    return record ? { id: entry.id, record } : (this.find(entry.record.puzzle) ?? entry);
  }

  /** Acts on the record as it is stored now, since another tab may have changed it. It may get its twin's id. */
  change(entry: LevelEntry, actions: readonly Action[], now = Date.now()): LevelEntry {
    const { id, record } = this.latest(entry);
    return batch(() => {
      let unseen: LevelRecord | undefined;
      this.store.change(LEVEL_RECORD, id, (stored = record) => {
        if (LEVEL_RECORD.wayBack?.(stored, entry.record)) unseen = stored;
        return actions.reduce((next, action) => reduce(next, action, now), stored);
      });
      // The player cannot have meant to undo presses that they were not shown.
      if (unseen) this.store.join(LEVEL_RECORD, id, unseen);
      const changed = { id, record: this.load(id) ?? record };
      return actions.some(({ type }) => EDITS.includes(type)) ? changed : this.joinTwin(changed);
    });
  }

  /** A correction can make one puzzle of two. Returns the entry that is left. */
  joinTwin({ id, record }: LevelEntry): LevelEntry {
    const twin = this.find(record.puzzle, id);
    if (!twin) return { id, record };
    batch(() => {
      this.store.join(LEVEL_RECORD, twin.id, record);
      this.store.removeCopied(LEVEL_RECORD, id);
    });
    return this.latest(twin);
  }

  /** Adds one, or merges it with the record of the same puzzle. */
  join({ id, record }: LevelEntry): LevelEntry {
    const place = this.find(record.puzzle)?.id ?? (this.load(id) ? this.entryFor(record).id : id);
    this.store.join(LEVEL_RECORD, place, record);
    return this.latest({ id: place, record });
  }

  remove(id: string): void {
    const picture = this.load(id)?.source?.picture;
    this.store.remove(LEVEL_RECORD, id);
    if (picture) this.releasePicture(picture);
  }

  /** Removes a picture unless a level shows it. */
  releasePicture(id: string): void {
    const { records, gap } = this.store.survey(LEVEL_RECORD);
    const isInUse = [...records.values()].some(({ source }) => source?.picture === id);
    if (!isInUse && gap !== "unreachable") this.pictures.remove(id);
  }
}
