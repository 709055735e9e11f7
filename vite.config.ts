import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
// Only a type: the build runs without Vitest installed.
import type { ViteUserConfig } from "vitest/config";
import { budgets } from "./scripts/build/budgets.ts";
import { packExtension } from "./scripts/build/extension.ts";
import { leftOut } from "./scripts/build/left-out.ts";
import { licences, notePackages } from "./scripts/build/licences.ts";
import { integrityOf, ocrFiles } from "./scripts/build/ocr-files.ts";
import { TARGET } from "./scripts/build/oldest-browsers.ts";
import { contentSecurityPolicy } from "./scripts/build/policy.ts";
import { trees } from "./scripts/build/trees.ts";
import { WEB_MANIFEST } from "./scripts/build/web-manifest.ts";
import { words } from "./scripts/build/words.ts";

/** A bundled constant is otherwise a `var`, which the loops over numbers and pixels would look up every time. */
const optimization = { inlineConst: { mode: "all", pass: 2 } } as const;

const common = {
  base: "./",
  worker: { plugins: () => [notePackages(), leftOut(), trees()], rolldownOptions: { optimization } },
  build: {
    target: TARGET,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    emptyOutDir: true,
  },
} satisfies ViteUserConfig;

const shipped = [words(), ocrFiles(), leftOut(), notePackages(), licences()];

const app: ViteUserConfig = {
  ...common,
  build: { ...common.build, outDir: "dist/app" },
  plugins: [
    ...shipped,
    contentSecurityPolicy(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/pwa",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      manifest: WEB_MANIFEST,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*.{html,js,css,woff2,svg,png,txt,wasm,traineddata}"],
        // Only the extension shows these.
        globIgnores: ["icon-{48,128}.png"],
        maximumFileSizeToCacheInBytes: 4_000_000,
        manifestTransforms: [
          (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) })) }),
        ],
      },
    }),
    budgets(),
  ],
};

const extension: ViteUserConfig = {
  ...common,
  root: "src/extension",
  publicDir: resolve("public"),
  build: {
    ...common.build,
    outDir: resolve("dist/extension/chromium"),
    rolldownOptions: {
      input: { panel: resolve("src/extension/panel.html"), background: resolve("src/extension/background.ts") },
      output: { entryFileNames: "[name].js" },
    },
  },
  plugins: [...shipped, packExtension()],
};

/** The command, the library and the OCR's thread. A few large files load far sooner than many small ones. */
const node: ViteUserConfig = {
  publicDir: false,
  // Node would search all of its CommonJS source for exports, at every start.
  ssr: { noExternal: ["papaparse"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/node",
    emptyOutDir: true,
    rolldownOptions: {
      input: { "cli/main": "src/cli/main.ts", library: "src/library.ts", engine: "src/node/engine.worker.ts" },
      output: { chunkFileNames: "chunks/[name].js", topLevelVar: false },
      optimization,
    },
  },
};

const testsIn = (files: string, exclude: string[] = []): ViteUserConfig => ({
  test: {
    include: [files],
    exclude,
    // Browsers and commands do the work, while Vitest's own process mostly waits.
    maxWorkers: availableParallelism(),
    // A process then keeps its browser and its OCR engine from one file to the next.
    isolate: false,
    setupFiles: "tests/support/setup.ts",
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000, interval: 30 } },
  },
});

const BY_MODE: Record<string, ViteUserConfig> = {
  extension,
  node,
  test: testsIn("tests/**/*.test.ts", ["tests/exhaustive/**"]),
  exhaustive: testsIn("tests/exhaustive/*.test.ts"),
  quick: testsIn("tests/**/*.test.ts", [
    "tests/{e2e,cli,exhaustive}/**",
    "tests/vision/{reading,counters,light,pixel-fonts}.test.ts",
  ]),
  browsers: testsIn("tests/browsers/main-job.ts"),
};

export default defineConfig(({ command, mode }) => {
  // Installing from a git URL builds in the user's shell, and another value would ship the libraries' debug code.
  if (command === "build") process.env.NODE_ENV = "production";
  return BY_MODE[mode] ?? app;
});
