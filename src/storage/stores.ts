/** All that one tab keeps for the player. Nothing here needs a page, so a test can open several on one storage. */
import { Collections } from "./collections.ts";
import { Database } from "./database.ts";
import { Levels } from "./levels.ts";
import { Pictures } from "./pictures.ts";
import { Store } from "./store.ts";

export interface Stores {
  store: Store;
  database: Database;
  levels: Levels;
  pictures: Pictures;
  collections: Collections;
}

export function openStores(browser: { localStorage: Storage; indexedDB: IDBFactory }): Stores {
  const store = new Store(() => browser.localStorage);
  const database = new Database(() => browser.indexedDB);
  const pictures = new Pictures(database);
  const [levels, collections] = [new Levels(store, pictures), new Collections(database, pictures)];
  return { store, database, levels, pictures, collections };
}
