/** The little that every start has to know of earlier releases. The rest of this folder is loaded only if it is needed. */
import type { Versioned } from "../kind.ts";
import type { Store } from "../store.ts";

/** Where they kept what lies elsewhere now, or has a later version now. */
export const OLD_PLACES = [
  { name: "level", isOld: () => true },
  { name: "level", prefix: "level-3", isOld: (_id: string, text: string) => text.startsWith('{"version":3,') },
  { name: "calendar", isOld: (_id: string, text: string) => text.startsWith('{"version":1,') },
  { name: "collection", isOld: () => true },
  { name: "picture", isOld: () => true },
  { name: "setting", isOld: (id: string) => /^(round\.|score\.|day\.|seed$|presses$)/.test(id) },
];

export function hasOldRecords(store: Store): boolean {
  return OLD_PLACES.some((place) =>
    store.idsOf(place).ids.some((id) => place.isOld(id, store.textOf(place, id) ?? "")),
  );
}

/** It held a `Blob`. Rewriting those would mean reading every picture at each start, so it is done as one is loaded. */
export function pictureFromVersion1(written: Versioned): Versioned {
  const { image, ratio } = (written.data ?? {}) as { image?: Blob; ratio?: number };
  return written.version === 1 ? { version: 2, data: { content: image, type: image?.type, ratio } } : written;
}

/** The data of the setting with a name, among the records that are being upgraded. */
export type Settings = (name: string) => unknown;
