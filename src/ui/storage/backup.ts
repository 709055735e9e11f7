/** All that the player has, in one file. Its records are those of storage, versions and all. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import type { Calendar } from "../../advent/calendar.ts";
import { calendarData } from "../../advent/calendar-file.ts";
import type { LevelRecord } from "../../coach/level/record.ts";
import { InputError } from "../../input/input-error.ts";
import { mergeScores, type Score, StoredScore } from "../../twenty-four/score.ts";
import type { Snapshot } from "../../workers/reader.worker.ts";
import { CALENDAR_RECORD } from "./calendar-record.ts";
import { COLLECTION_RECORD, type CollectionRecord } from "./collection-record.ts";
import { collectionRecords, fetchCollections, joinedCollection, saveCollection } from "./collections.ts";
import { type Kind, parseRecord, versioned, versionOf } from "./kind.ts";
import { ANY_LEVEL_RECORD } from "./level-migrations.ts";
import { LEVEL_RECORD } from "./level-record.ts";
import { addLevels, allLevels } from "./levels.ts";
import { loadPicture, PICTURE_AS_TEXT, pictureAsText, savePicture } from "./pictures.ts";
import { settingOf } from "./remembered.ts";
import { load, loadAll, newId, save } from "./store.ts";

const VERSION = 1;

const SETTING = settingOf(v.nonNullish(v.unknown()));
const KINDS: Kind<unknown>[] = [LEVEL_RECORD, COLLECTION_RECORD, CALENDAR_RECORD, SETTING, PICTURE_AS_TEXT];

const BackupFile = v.object({
  calcsnapBackup: v.number(),
  records: v.array(v.object({ kind: v.string(), id: v.string(), version: v.number(), data: v.unknown() })),
});

/** Each kind's records by their ids. */
export interface Backup {
  levels: Map<string, LevelRecord>;
  collections: Map<string, CollectionRecord>;
  calendars: Map<string, Calendar>;
  settings: Map<string, unknown>;
  pictures: Map<string, Snapshot>;
}

export async function makeBackup(): Promise<string> {
  const recordsOf = <T>(kind: Kind<T>, all: Iterable<[string, T]>, dataOf = (data: T): unknown => data): object[] =>
    Array.from(all, ([id, data]) => ({ kind: kind.name, id, ...versioned(kind, dataOf(data)) }));
  const levels = loadAll(LEVEL_RECORD);
  const records = [
    ...recordsOf(LEVEL_RECORD, levels),
    ...recordsOf(COLLECTION_RECORD, await fetchCollections()),
    ...recordsOf(CALENDAR_RECORD, loadAll(CALENDAR_RECORD), calendarData),
    ...recordsOf(SETTING, loadAll(SETTING)),
  ];
  for (const id of new Set([...levels.values()].flatMap(({ source }) => source?.picture ?? []))) {
    const picture = await loadPicture(id);
    if (picture)
      records.push({ kind: PICTURE_AS_TEXT.name, id, ...versioned(PICTURE_AS_TEXT, await pictureAsText(picture)) });
  }
  return JSON.stringify({ calcsnapBackup: VERSION, records });
}

/** It throws unless all of it can be read, so that a damaged backup changes nothing. */
export function parseBackup(text: string): Backup {
  const [damaged, newer] = [new InputError("backup.damaged"), new InputError("backup.newer")];
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), BackupFile), text);
  if (!parsed.success) throw damaged;
  const { output } = parsed;
  if (output.calcsnapBackup > VERSION) throw newer;
  if (output.records.some(({ kind }) => KINDS.every(({ name }) => name !== kind))) throw damaged;
  function recordsOf<T>(kind: Kind<T>): Map<string, T> {
    const records = output.records.filter((record) => record.kind === kind.name);
    return new Map(
      records.map((record) => {
        const data = parseRecord(kind, record.id, record);
        if (data === undefined) throw record.version > versionOf(kind) ? newer : damaged;
        return [record.id, data];
      }),
    );
  }
  return {
    levels: recordsOf(ANY_LEVEL_RECORD),
    collections: recordsOf(COLLECTION_RECORD),
    calendars: recordsOf(CALENDAR_RECORD),
    settings: recordsOf(SETTING),
    pictures: recordsOf(PICTURE_AS_TEXT),
  };
}

/** Merges a backup into what is here. Returns how many levels, collections and calendars the player now sees that are new. */
export async function restoreBackup({ levels, collections, calendars, settings, pictures }: Backup): Promise<number> {
  await fetchCollections();
  const count = (): number =>
    allLevels().length + (collectionRecords.peek()?.size ?? 0) + loadAll(CALENDAR_RECORD).size;
  const before = count();
  for (const [id, record] of collections) await saveCollection(...(await joinedCollection(record, id)));
  batch(() => {
    addLevels(Array.from(levels, ([id, record]) => ({ id, record })));
    for (const [id, calendar] of calendars) addCalendar(id, calendar);
    for (const [name, value] of settings) save(SETTING, name, mergeSettings(name, load(SETTING, name), value));
  });
  const wanted = new Set(allLevels().map(({ record }) => record.source?.picture));
  for (const [id, picture] of pictures) if (wanted.has(id) && !(await loadPicture(id))) await savePicture(id, picture);
  return count() - before;
}

/** The device's own choices stay, but scores of the 24 game are joined. */
function mergeSettings(name: string, own: unknown, restored: unknown): unknown {
  const areScores = name.startsWith("score.") && v.is(StoredScore, own) && v.is(StoredScore, restored);
  return areScores ? mergeScores(own as Score, restored as Score) : (own ?? restored);
}

/** One that has only been renamed is the same calendar. */
function addCalendar(id: string, calendar: Calendar): void {
  const textOf = (one: Calendar): string => JSON.stringify(calendarData({ ...one, name: "" }));
  const known = loadAll(CALENDAR_RECORD);
  if ([...known.values()].every((other) => textOf(other) !== textOf(calendar)))
    save(CALENDAR_RECORD, known.has(id) ? newId() : id, calendarData(calendar));
}
