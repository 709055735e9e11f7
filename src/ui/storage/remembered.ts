import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import type { Kind } from "./kind.ts";
import { load, save, storageChanges } from "./store.ts";

export function settingOf<T>(schema: v.GenericSchema<unknown, T>): Kind<T> {
  return { name: "setting", schema };
}

/** A setting that is saved whenever it changes. It follows other tabs, and a backup that is restored. */
export function remembered<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Signal<T> {
  const kind = settingOf(schema);
  let stored = load(kind, name);
  const setting = signal(stored ?? initial);
  let agreed = setting.peek();
  setting.subscribe((value) => {
    if (value === agreed) return;
    agreed = value;
    save(kind, name, value);
    stored = load(kind, name);
  });
  storageChanges.subscribe(() => {
    const latest = load(kind, name);
    if (latest === stored || latest === undefined) return;
    [stored, agreed] = [latest, latest];
    setting.value = latest;
  });
  return setting;
}
