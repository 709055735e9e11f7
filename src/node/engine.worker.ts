import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { parentPort } from "node:worker_threads";
import { CORE, MODEL_FILE, serveEngine } from "../ocr/engine.ts";
import { packagePath } from "./package-root.ts";

const require = createRequire(import.meta.url);

const files = { core: require(`tesseract.js-core/${CORE}`), model: readFile(packagePath("public", "ocr", MODEL_FILE)) };
const take = serveEngine(files, (answer) => parentPort?.postMessage(answer));
parentPort?.on("message", take);
