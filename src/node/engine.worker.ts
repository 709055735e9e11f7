import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parentPort } from "node:worker_threads";
import { CORE, MODEL_FILE, serveEngine } from "../ocr/engine.ts";

const require = createRequire(import.meta.url);
const root = dirname(require.resolve("calcsnap/package.json"));

const files = { core: require(`tesseract.js-core/${CORE}`), model: readFile(join(root, "public", "ocr", MODEL_FILE)) };
const take = serveEngine(files, (answer) => parentPort?.postMessage(answer));
parentPort?.on("message", take);
