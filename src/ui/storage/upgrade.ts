/**
 * Moves what earlier releases stored to where it lies now. An old record goes only once its new one is stored, and
 * moving it twice does no harm, so this may be cut off at any point. It runs at each start, for the sake of older tabs.
 */
import { COLLECTION_RECORD } from "./collection-record.ts";
import { joinedCollection, saveCollection } from "./collections.ts";
import { ANY_LEVEL_RECORD } from "./level-migrations.ts";
import { addLevels, isLevelStored } from "./levels.ts";
import { PICTURE_AS_TEXT, savePicture } from "./pictures.ts";
import { loadAll, remove } from "./store.ts";

/** How many milliseconds the app's start may wait for a database that does not answer. */
const PATIENCE = 3000;

export async function upgradeStorage(): Promise<void> {
  // These go first, since they make room for the levels.
  await Promise.race([moveLargeRecords(), new Promise((resume) => setTimeout(resume, PATIENCE))]);
  const old = Array.from(loadAll(ANY_LEVEL_RECORD), ([id, record]) => ({ id, record }));
  for (const [at, { id }] of addLevels(old, () => false).entries())
    if (isLevelStored(id)) remove(ANY_LEVEL_RECORD, old[at].id);
}

async function moveLargeRecords(): Promise<void> {
  for (const [id, record] of loadAll(COLLECTION_RECORD))
    if (await saveCollection(...(await joinedCollection(record, id)), false)) remove(COLLECTION_RECORD, id);
  for (const [id, picture] of loadAll(PICTURE_AS_TEXT))
    if (await savePicture(id, picture, false)) remove(PICTURE_AS_TEXT, id);
}
