import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const FIRST_SCRIPT_BYTES = 60_000;
const PRECACHE_BYTES = 4_000_000;

/** Fails the build if the first screen's script, or all that is kept offline, has grown too large. */
export function budgets(): Plugin {
  let folder = "";
  return {
    name: "budgets",
    enforce: "post",
    configResolved({ build }) {
      folder = build.outDir;
    },
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        const named = (file: string, pattern: RegExp): string[] => [
          ...new Set(
            Array.from(readFileSync(join(folder, file), "utf8").matchAll(pattern), ([, name]) => join(folder, name)),
          ),
        ];
        const scripts = named("index.html", /(?:src|href)="([^"]+\.js)"/g);
        check(
          "Script before the first screen, gzipped",
          scripts.map((file) => gzipSync(readFileSync(file)).length),
          FIRST_SCRIPT_BYTES,
        );
        check(
          "Precached",
          named("sw.js", /"url":\s*"([^"]+)"/g).map((file) => statSync(file).size),
          PRECACHE_BYTES,
        );
      },
    },
  };
}

function check(name: string, sizes: number[], budget: number): void {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const report = `${name}: ${(total / 1000).toFixed(1)} kB of ${budget / 1000} kB`;
  if (total === 0 || total > budget) throw new Error(report);
  console.log(report);
}
