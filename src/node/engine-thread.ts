import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { messageOf } from "../input/input-error.ts";
import type { StartThread } from "../ocr/ocr.ts";
import { checkAddressSpace } from "./memory.ts";
import { packagePath } from "./package-root.ts";

/** Always the built one, since a thread cannot run TypeScript. */
const ENGINE = pathToFileURL(packagePath("dist", "node", "engine.js"));

export const startEngineThread: StartThread = (hear) => {
  checkAddressSpace();
  // The host's flags are not meant for this thread. Some, such as --input-type, can still arrive through NODE_OPTIONS,
  // and would refuse a file as the thread's entry.
  const worker = new Worker(`import(${JSON.stringify(ENGINE)})`, { eval: true, execArgv: [] });
  worker.on("message", hear);
  worker.on("error", (error) => hear({ failure: messageOf(error) }));
  worker.on("exit", () => hear({ failure: "its thread has ended" }));
  // An idle engine must not keep the host running. While an answer is due, the watchdog's timer does.
  worker.unref();
  return { send: (line) => worker.postMessage(line), end: () => worker.terminate() };
};
