import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { type Kind, load, save } from "./store.ts";

export function settingOf<T>(schema: v.GenericSchema<unknown, T>): Kind<T> {
  return { name: "setting", schema };
}

/** A setting that is saved whenever it changes. */
export function remembered<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Signal<T> {
  const kind = settingOf(schema);
  const setting = signal(load(kind, name) ?? initial);
  let saved = setting.peek();
  setting.subscribe((value) => {
    if (value !== saved) save(kind, name, value);
    saved = value;
  });
  return setting;
}
