import { availableParallelism } from "node:os";
import Tinypool from "tinypool";

/** A process for each core, which runs a module's exports. A thread would not be able to load TypeScript. */
export function inParallel(module: URL, processes: number = availableParallelism()): Tinypool {
  return new Tinypool({
    filename: module.href,
    runtime: "child_process",
    serialization: "advanced",
    execArgv: ["--import", "tsx"],
    minThreads: processes,
    maxThreads: processes,
  });
}
