/** The level files that the player has opened. They are fetched once, and again when another tab changes them. */
import { signal } from "@preact/signals";
import { COLLECTION_RECORD, type CollectionRecord, hasSameLevels, mergeCollections } from "./collection-record.ts";
import { largeIdsOf, loadLarge, removeLarge, saveLarge } from "./database.ts";
import { dropOldestPicture } from "./pictures.ts";
import { newId, noteChange, remove, storageFailed } from "./store.ts";

/** By their ids, the oldest first. It is undefined until they have been fetched. */
export const collectionRecords = signal<ReadonlyMap<string, CollectionRecord> | undefined>(undefined);

let otherTabs: BroadcastChannel | undefined;

export async function fetchCollections(): Promise<ReadonlyMap<string, CollectionRecord>> {
  const records = new Map<string, CollectionRecord>();
  for (const id of await largeIdsOf(COLLECTION_RECORD)) {
    const record = await loadLarge(COLLECTION_RECORD, id);
    if (record) records.set(id, record);
  }
  collectionRecords.value = records;
  return records;
}

export function followOtherTabs(): void {
  otherTabs = Object.assign(new BroadcastChannel("calcsnap-collections"), { onmessage: fetchCollections });
}

/** False if it will last only as long as the page. */
export async function saveCollection(id: string, record: CollectionRecord, makesRoom = true): Promise<boolean> {
  collectionRecords.value = new Map(collectionRecords.peek()).set(id, record);
  const isSaved = await saveLarge(COLLECTION_RECORD, id, record, makesRoom ? dropOldestPicture : undefined);
  if (!isSaved && makesRoom) storageFailed.value = true;
  otherTabs?.postMessage(id);
  noteChange();
  return isSaved;
}

export async function deleteCollection(id: string): Promise<void> {
  collectionRecords.value = new Map([...(collectionRecords.peek() ?? [])].filter(([other]) => other !== id));
  // An earlier release's copy may still be waiting to be moved.
  remove(COLLECTION_RECORD, id);
  await removeLarge(COLLECTION_RECORD, id);
  otherTabs?.postMessage(id);
}

/** The record as it joins those that are here: merged with one of the same levels, or else under an id that is free. */
export async function joinedCollection(
  record: CollectionRecord,
  wanted = newId(),
): Promise<[string, CollectionRecord]> {
  const records = collectionRecords.peek() ?? (await fetchCollections());
  const [id, same] = [...records].find(([, other]) => hasSameLevels(other, record)) ?? [];
  return id && same ? [id, mergeCollections(same, record)] : [records.has(wanted) ? newId() : wanted, record];
}
