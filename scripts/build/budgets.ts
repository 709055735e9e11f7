import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { readCatalogues } from "./words.ts";

const FIRST_SCRIPT_BYTES = 60_000;
const PRECACHE_BYTES = 4_500_000;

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
        // The build has failed already, and its own error says why.
        if (!existsSync(join(folder, "index.html"))) return;
        const named = (file: string, pattern: RegExp): string[] => [
          ...new Set(
            Array.from(readFileSync(join(folder, file), "utf8").matchAll(pattern), ([, name]) => join(folder, name)),
          ),
        ];
        const scripts = named("index.html", /(?:src|href)="([^"]+\.js)"/g);
        const catalogues = readdirSync(join(folder, "assets"))
          .filter((name) => name.split("-")[0] in readCatalogues())
          .map((name) => join(folder, "assets", name));
        check(
          "Script before the first screen, with the largest catalogue, gzipped",
          [...scripts.map(zippedSizeOf), Math.max(...catalogues.map(zippedSizeOf))],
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

const zippedSizeOf = (file: string): number => gzipSync(readFileSync(file)).length;

function check(name: string, sizes: number[], budget: number): void {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const report = `${name}: ${(total / 1000).toFixed(1)} kB of ${budget / 1000} kB`;
  if (total === 0 || total > budget) throw new Error(report);
  console.log(report);
}
