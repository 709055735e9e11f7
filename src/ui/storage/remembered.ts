import { type Signal, signal } from "@preact/signals";
import type * as v from "valibot";
import { load, save } from "./store.ts";

/** A setting that is saved whenever it changes. */
export function remembered<T>(name: string, schema: v.GenericSchema<unknown, T>, initial: T): Signal<T> {
  const key = `setting.${name}`;
  const setting = signal(load(key, schema) ?? initial);
  let saved = setting.peek();
  setting.subscribe((value) => {
    if (value !== saved) save(key, value);
    saved = value;
  });
  return setting;
}
