/** From the records of any release to today's. It serves storage and backups alike, and nothing else knows old shapes. */
import * as v from "valibot";
import { calendarData, checkCalendar } from "../../advent/calendar-file.ts";
import { credited } from "../../advent/edits.ts";
import { EXIT_2020 } from "../../advent/exit-2020.ts";
import type { WrittenRecord } from "../contents.ts";
import { GAMES } from "../games.ts";
import type { Settings } from "./first-look.ts";
import { gameFromSettings } from "./games.ts";
import { levelFromVersion1, levelFromVersion2, levelFromVersion3 } from "./levels.ts";

type Migration = (data: unknown, id: string, settings: Settings) => unknown;

/** For each kind, the steps from version 1 on. */
const MIGRATIONS = new Map<string, Migration[]>([
  ["level", [levelFromVersion1, levelFromVersion2, levelFromVersion3]],
  ["collection", [collectionFromVersion1]],
  ["calendar", [calendarFromVersion1]],
]);

/** A record that cannot be upgraded comes back as it is. */
export function upgraded(records: readonly WrittenRecord[]): WrittenRecord[] {
  const settings = new Map(records.flatMap(({ kind, id, data }) => (kind === "setting" ? [[id, data]] : [])));
  const settingNamed: Settings = (name) => settings.get(name);
  const games = GAMES.flatMap((id) => {
    const data = gameFromSettings(id, settingNamed);
    return data ? { kind: "game", id, version: 1, data } : [];
  });
  const others = records.flatMap((record) => {
    if (record.kind !== "setting") return migrated(record, settingNamed);
    if (record.id.startsWith("day.")) return { ...record, kind: "day", id: record.id.slice("day.".length) };
    return /^(round\.|score\.|seed$|presses$)/.test(record.id) ? [] : record;
  });
  return [...others, ...games];
}

function migrated(record: WrittenRecord, settings: Settings): WrittenRecord {
  const steps = record.version >= 1 ? (MIGRATIONS.get(record.kind)?.slice(record.version - 1) ?? []) : [];
  try {
    const data = steps.reduce((older, step) => step(older, record.id, settings), record.data);
    return { ...record, version: record.version + steps.length, data };
  } catch {
    return record;
  }
}

const Collection1 = v.object({ name: v.string(), levels: v.unknown(), problems: v.array(v.string()) });

/** It had one name, which was the file's unless the player had changed it. */
function collectionFromVersion1(data: unknown): object {
  const { levels, ...file } = v.parse(Collection1, data);
  return { levels, file: { ...file, warnings: [], openedAt: 0 } };
}

/** It had no time, and a changed copy of 2020's calendar could still have that one's credit. */
function calendarFromVersion1(data: unknown): object {
  return { ...calendarData(credited(checkCalendar(data), EXIT_2020)), changedAt: 0 };
}
