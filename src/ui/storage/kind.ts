/** How a kind of record is written down, with its version, and read again by any later release. */
import * as v from "valibot";

/** Its version is one more than it has migrations. */
export interface Kind<T> {
  name: string;
  /** What its keys in `localStorage` begin with, if not its name. */
  place?: string;
  /** Of the latest version. */
  schema: v.GenericSchema<unknown, T>;
  /** The first takes the data of version 1 to version 2, and so on. */
  migrations?: readonly ((data: object, id: string) => object)[];
}

export interface Versioned {
  version: number;
  data: unknown;
}

export function versionOf({ migrations = [] }: Kind<unknown>): number {
  return migrations.length + 1;
}

export const versioned = (kind: Kind<unknown>, data: unknown): Versioned => ({ version: versionOf(kind), data });

/** The data of a record, or of its JSON. Undefined if it is damaged, or from a later version. */
export function parseRecord<T>(kind: Kind<T>, id: string, record: Versioned | string): T | undefined {
  try {
    const { version, data } = typeof record === "string" ? JSON.parse(record) : record;
    if (!(version >= 1 && version <= versionOf(kind))) return undefined;
    const steps = kind.migrations?.slice(version - 1) ?? [];
    return v.parse(
      kind.schema,
      steps.reduce((older, migrate) => migrate(older, id), data),
    );
  } catch {
    return undefined;
  }
}
