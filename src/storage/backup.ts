/** All that the player has, in one file. Its records are those of storage, versions and all. */
import * as v from "valibot";
import { InputError } from "../input/input-error.ts";
import { COLLECTION_RECORD } from "./collection-record.ts";
import { Contents, isTooNew, SMALL_KINDS } from "./contents.ts";
import { type Kind, type Survey, versioned } from "./kind.ts";
import { PICTURE_AS_TEXT, pictureAsText } from "./picture-text.ts";
import type { Stores } from "./stores.ts";
import { upgraded } from "./upgrade/records.ts";

const VERSION = 1;

/** `levels` stands for all that lies beside them: calendars, games and settings. */
export const LACKS = ["levels", "collections", "pictures", "damaged"] as const;
export type Lack = (typeof LACKS)[number];

const BackupFile = v.object({
  calcsnapBackup: v.number(),
  lacks: v.fallback(v.array(v.picklist(LACKS)), []),
  records: v.array(v.object({ kind: v.string(), id: v.string(), version: v.number(), data: v.unknown() })),
});

/** `lacks` names what could not be read, and is in the file too. */
export async function makeBackup({
  store,
  levels,
  collections,
  pictures,
}: Stores): Promise<{ text: string; lacks: Lack[] }> {
  const [records, lacks]: [object[], Set<Lack>] = [[], new Set()];
  function add<T>(kind: Kind<T>, survey: Survey<T>, lack: Lack): void {
    for (const [id, record] of survey.records) records.push({ kind: kind.name, id, ...versioned(kind, record) });
    if (survey.gap) lacks.add(survey.gap === "unreachable" ? lack : "damaged");
  }
  const files = await collections.fetch();
  const shown = await pictures.survey([...new Set(levels.all().flatMap(({ record }) => record.source?.picture ?? []))]);
  const texts = new Map<string, unknown>();
  for (const [id, picture] of shown.records) {
    // Safari can lose the file behind a stored blob.
    await pictureAsText(picture).then(
      (text) => texts.set(id, text),
      () => lacks.add("pictures"),
    );
  }
  for (const kind of SMALL_KINDS) add(kind, store.survey(kind), "levels");
  add(COLLECTION_RECORD, files, "collections");
  add(PICTURE_AS_TEXT as Kind<unknown>, { ...shown, records: texts }, "pictures");
  const file = { calcsnapBackup: VERSION, ...(lacks.size > 0 && { lacks: [...lacks] }), records };
  return { text: JSON.stringify(file), lacks: [...lacks] };
}

/** It throws unless all of it can be read, so that a damaged backup changes nothing. */
export function parseBackup(text: string): { contents: Contents; lacks: Lack[] } {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), BackupFile), text);
  if (!parsed.success) throw new InputError("backup.damaged");
  const { calcsnapBackup, records, lacks } = parsed.output;
  if (calcsnapBackup > VERSION || records.some(isTooNew)) throw new InputError("backup.newer");
  const contents = new Contents(upgraded(records));
  if (contents.unreadable.length > 0) throw new InputError("backup.damaged");
  return { contents, lacks };
}
