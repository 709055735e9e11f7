/** A kind of record: how it is written down, read again, and joined with another copy of itself. */
import * as v from "valibot";

/** How to get back what a merge has left out: as a record of its own, or by a change to the merged one. */
export type WayBack<T> = { beside: T } | { change: (record: T) => T };

export interface Kind<T> {
  name: string;
  /** What its keys begin with, if not its name. */
  prefix?: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** What is written, if not the record itself. */
  dataOf?(record: T): unknown;
  /** Without it, the device's own copy stands. */
  merge?(own: T, other: T): T;
  /** Undefined if the merged record has all the work that is in `copy`. */
  wayBack?(copy: T, merged: T): WayBack<T> | undefined;
}

export interface Versioned {
  version: number;
  data: unknown;
}

export const versioned = <T>(kind: Kind<T>, record: T): Versioned => ({
  version: kind.version,
  data: kind.dataOf ? kind.dataOf(record) : record,
});

/** Undefined if it is damaged, or of another version. */
export function parseRecord<T>(kind: Kind<T>, written: Versioned | string): T | undefined {
  try {
    const { version, data } = typeof written === "string" ? JSON.parse(written) : written;
    return version === kind.version ? v.parse(kind.schema, data) : undefined;
  } catch {
    return undefined;
  }
}

/** Why some records may be missing: their storage does not answer, or they are damaged or too new. */
export type Gap = "unreachable" | "unreadable";

/** All the records of a kind that could be read, by their ids. */
export interface Survey<T> {
  records: Map<string, T>;
  gap?: Gap;
}

/** Ids sort by age. `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
