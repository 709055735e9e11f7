import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const ROOT = dirname(createRequire(import.meta.url).resolve("calcsnap/package.json"));

/** A file of this package, whether the code that asks runs from its source or from a bundle. */
export const packagePath = (...names: string[]): string => join(ROOT, ...names);
