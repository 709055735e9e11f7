import { Bridge } from "./bridge.ts";
import type { ExplorerApi } from "./explorer.worker.ts";
import type { PuzzlesApi } from "./puzzles.worker.ts";
import type { ReaderApi } from "./reader.worker.ts";
import type { SolverApi } from "./solver.worker.ts";

// Vite finds a worker only where its URL is spelled out like this.
export const solver = new Bridge<SolverApi>(() => new Worker(new URL("./solver.worker.ts", import.meta.url)));
export const explorer = new Bridge<ExplorerApi>(
  () => new Worker(new URL("./explorer.worker.ts", import.meta.url)),
  400,
);
export const puzzles = new Bridge<PuzzlesApi>(() => new Worker(new URL("./puzzles.worker.ts", import.meta.url)));
// Finishing a picture is quicker than loading the OCR again.
export const reader = new Bridge<ReaderApi>(() => new Worker(new URL("./reader.worker.ts", import.meta.url)), 1500);
