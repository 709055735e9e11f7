/** How a kind of record is written down, with its version, and read again by any later release. */
import * as v from "valibot";

export interface Kind<T> {
  name: string;
  /** What its keys in `localStorage` begin with, if not its name. */
  prefix?: string;
  /** The latest version, if that is not 1. */
  version?: number;
  /** Of the latest version. */
  schema: v.GenericSchema<unknown, T>;
  /** Each takes the data one version further, and the last takes it to the latest. */
  migrations?: readonly ((data: object, id: string) => object)[];
}

export interface Versioned {
  version: number;
  data: unknown;
}

export const versionOf = ({ version = 1 }: Kind<unknown>): number => version;

export const versioned = (kind: Kind<unknown>, data: unknown): Versioned => ({ version: versionOf(kind), data });

/** The data of a record, or of its JSON. Undefined if it is damaged, or from a later version. */
export function parseRecord<T>(kind: Kind<T>, id: string, record: Versioned | string): T | undefined {
  try {
    const { version, data } = typeof record === "string" ? JSON.parse(record) : record;
    const [{ migrations = [] }, age] = [kind, versionOf(kind) - version];
    if (!(age >= 0 && age <= migrations.length)) return undefined;
    const steps = migrations.slice(migrations.length - age);
    return v.parse(
      kind.schema,
      steps.reduce((older, migrate) => migrate(older, id), data),
    );
  } catch {
    return undefined;
  }
}
