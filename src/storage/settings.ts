/** The player's choices. They are no progress, so on a restore the device's own stand. */
import { type Signal, signal } from "@preact/signals-core";
import type * as v from "valibot";
import type { Kind } from "./kind.ts";
import type { Store } from "./store.ts";

export function settingOf<T>(schema: v.GenericSchema<unknown, T>): Kind<T> {
  return { name: "setting", version: 1, schema };
}

/** A setting that is saved whenever it changes. It follows other tabs, and a backup that is restored. */
export function settingIn<T>(store: Store, name: string, schema: v.GenericSchema<unknown, T>, initial: T): Signal<T> {
  const kind = settingOf(schema);
  let stored = store.load(kind, name);
  const setting = signal(stored ?? initial);
  let agreed = setting.peek();
  setting.subscribe((value) => {
    if (value === agreed) return;
    agreed = value;
    store.save(kind, name, value);
    stored = store.load(kind, name);
  });
  store.watch(() => {
    const latest = store.load(kind, name);
    if (latest === stored || latest === undefined) return;
    [stored, agreed] = [latest, latest];
    setting.value = latest;
  });
  return setting;
}
