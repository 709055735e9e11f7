/** What this tab keeps for the player. */
import type { Signal } from "@preact/signals";
import type * as v from "valibot";
import { settingIn } from "../storage/settings.ts";
import { openStores } from "../storage/stores.ts";

export const stores = openStores(globalThis);
export const { store, database, levels, pictures, collections } = stores;

export const remembered = <T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Signal<T> =>
  settingIn(store, name, schema, initial);
